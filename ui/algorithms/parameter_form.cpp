#include "ui/algorithms/parameter_form.h"

#include "core/common/translation.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lines.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <nlohmann/json.hpp>

namespace mw::ui {
namespace {

template <class T>
T getValueOrDefault(const std::optional<ParameterValue>& value) {
    return value && std::holds_alternative<T>(*value) ? std::get<T>(*value) : T();
}

/// A spin box that omits trailing zeros.
class CompactSpinBox : public QDoubleSpinBox {
    [[nodiscard]] QString textFromValue(double value) const override {
        return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
};

} // namespace

ParameterForm::ParameterForm(const Framework& framework, const Parameters& values, const AlgorithmCatalog& catalog) {
    auto* layout = new QFormLayout(this);
    layout->setContentsMargins({});
    layout->addRow(makePlainLabel("frameworkDescription", renderMessage(framework.description)));
    for (const Parameter& parameter : framework.parameters) {
        const auto entry = values.find(parameter.name);
        const auto [field, read] =
            makeField(parameter, entry != values.end() ? entry->second : parameter.defaultValue, catalog);
        field->setObjectName(toQString(parameter.name));
        fields_.emplace_back(parameter.name, read);
        layout->addRow(renderMessage(parameter.title), field);
        layout->addRow(QString(), makeMutedLabel("parameterHelp", renderMessage(parameter.description)));
    }
}

std::pair<QWidget*, ParameterForm::ValueGetter> ParameterForm::makeField(const Parameter& parameter,
                                                                         const std::optional<ParameterValue>& value,
                                                                         const AlgorithmCatalog& catalog) const {
    using Type = Parameter::Type;
    if (parameter.type == Type::Count || parameter.type == Type::Number) {
        auto* box = new CompactSpinBox;
        box->setDecimals(parameter.type == Type::Count ? 0 : 6);
        box->setRange(parameter.minimum, parameter.maximum);
        box->setValue(getValueOrDefault<double>(value));
        connect(box, &QDoubleSpinBox::valueChanged, this, &ParameterForm::edited);
        return {box, [box] { return box->value(); }};
    }
    if (parameter.type == Type::Values || parameter.type == Type::Words || parameter.type == Type::Algorithms) {
        QPlainTextEdit* edit = makeLinesEdit({}, tr("One per line"));
        setLines(*edit, getValueOrDefault<std::vector<std::string>>(value));
        connect(edit, &QPlainTextEdit::textChanged, this, &ParameterForm::edited);
        return {edit, [edit] { return getLines(*edit); }};
    }
    if (parameter.type == Type::Pattern || parameter.type == Type::Value) {
        auto* edit = new QLineEdit(toQString(getValueOrDefault<std::string>(value)));
        connect(edit, &QLineEdit::textChanged, this, &ParameterForm::edited);
        return {edit, [edit] { return edit->text().toStdString(); }};
    }
    auto* box = new QComboBox;
    for (const std::string& choice : parameter.choices) {
        const Category* category = findBuiltInCategory(choice);
        box->addItem(category != nullptr ? renderMessage(category->label) : toQString(translateKeyword(choice)),
                     toQString(choice));
    }
    if (parameter.type == Type::Algorithm) {
        if (getValueOrDefault<std::string>(parameter.defaultValue).empty())
            box->addItem(tr("(none)"), QString());
        for (const AlgorithmDefinition& definition : catalog.all())
            box->addItem(shortenAlgorithmName(definition.name), toQString(definition.name));
    }
    const auto selectedValue = getValueOrDefault<std::string>(value);
    const AlgorithmDefinition* matchingDefinition = parameter.type == Type::Algorithm && !selectedValue.empty()
                                                        ? catalog.find(selectedValue).value_or(nullptr)
                                                        : nullptr;
    box->setCurrentIndex(
        box->findData(toQString(matchingDefinition != nullptr ? matchingDefinition->name : selectedValue)));
    connect(box, &QComboBox::currentIndexChanged, this, &ParameterForm::edited);
    return {box, [box] { return box->currentData().toString().toStdString(); }};
}

void ParameterForm::writeTo(Json& json) const {
    for (const auto& [name, read] : fields_)
        json[name] = serializeParameterValue(read());
}

} // namespace mw::ui
