#include "ui/mode_boxes.h"

#include "ui/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

namespace mw::ui {

QWidget* makeTargetBox(WorkspaceDocument& document) {
    auto* box = new QCheckBox(WorkspaceDocument::tr("For Delphix"));
    box->setObjectName("delphixTarget");
    box->setToolTip(WorkspaceDocument::tr("Suggest and offer only the algorithms that are available in Delphix, and "
                                          "export date formats with the assignment."));
    QObject::connect(box, &QCheckBox::clicked, &document, [&document](bool isChecked) {
        document.pushEdit(WorkspaceDocument::tr("change target platform"),
                          {.target = isChecked ? TargetPlatform::Delphix : TargetPlatform::Maskwright});
    });
    QObject::connect(&document, &WorkspaceDocument::catalogChanged, box,
                     [&document, box] { box->setChecked(document.workspace().target() == TargetPlatform::Delphix); });
    return box;
}

QWidget* makeEnvironmentBox(WorkspaceDocument& document) {
    auto* box = new QComboBox;
    box->setObjectName("environment");
    box->setToolTip(
        WorkspaceDocument::tr("DEV and UAT mask every row. PROD masks only the rows of the customers on the list."));
    for (const std::string_view name : environmentNames)
        box->addItem(toQString(name));
    QObject::connect(box, &QComboBox::activated, &document,
                     [&document](int index) { document.setEnvironment(static_cast<Environment>(index)); });
    QObject::connect(&document, &WorkspaceDocument::customersChanged, box, [&document, box] {
        box->setCurrentIndex(static_cast<int>(document.workspace().customers().environment));
    });
    auto* label = new QLabel(WorkspaceDocument::tr("E&nvironment"));
    label->setBuddy(box);
    auto* container = new QWidget;
    auto* layout = new QHBoxLayout(container);
    layout->setContentsMargins(10, 0, 10, 0);
    layout->addWidget(label);
    layout->addWidget(box);
    return container;
}

} // namespace mw::ui
