#pragma once

#include "core/masking/algorithm_catalog.h"

#include <QWidget>

namespace mw::ui {

/// A form with one field for each parameter of a framework. A field's object name is the parameter name.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    /// A parameter that is missing from `values` starts at its default. `catalog` supplies the choices for parameters
    /// that reference an algorithm.
    ParameterForm(const Framework& framework, const Parameters& values, const AlgorithmCatalog& catalog);

    /// Writes each field's value to `json` under the parameter name.
    void writeTo(Json& json) const;

signals:
    void edited();

private:
    using ValueGetter = std::function<ParameterValue()>;

    [[nodiscard]] std::pair<QWidget*, ValueGetter> makeField(const Parameter& parameter,
                                                             const std::optional<ParameterValue>& value,
                                                             const AlgorithmCatalog& catalog) const;

    std::vector<std::pair<std::string, ValueGetter>> fields_;
};

} // namespace mw::ui
