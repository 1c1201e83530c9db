#include "core/common/logging.h"
#include "core/platform/process.h"
#include "ui/main_window.h"
#include "ui/settings/appearance.h"
#include "ui/text.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    mw::platform::hardenProcess();
    const QApplication application(argc, argv);
    mw::ui::setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QObject::tr("Review the personal data in files and databases, and write masked copies."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE",
                                 QObject::tr("A workspace, a source or both. A source is delimited files, a directory "
                                             "of them, a SQLite file or a database URL."),
                                 "[FILE...]");
    const QCommandLineOption keyFile(
        "key-file", QObject::tr("The secret key file. Default: your personal key, generated on first use."), "FILE");
    parser.addOption(keyFile);
    const QCommandLineOption verbose(
        "verbose", QObject::tr("Log each step to standard error: names, counts and durations, never a value."));
    parser.addOption(verbose);
    parser.process(application);
    if (parser.isSet(verbose))
        mw::enableVerboseLogging();

    QStringList paths = parser.positionalArguments();
    const bool namesWorkspace = !paths.isEmpty() && mw::WorkspaceFile::isWorkspace(mw::ui::toNativePath(paths.first()));
    mw::ui::MainWindow window(parser.value(keyFile), namesWorkspace
                                                         ? paths.takeFirst()
                                                         : QFile::decodeName(mw::WorkspaceFile::defaultPath().c_str()));
    if (!paths.isEmpty())
        window.openPaths(paths);
    window.show();
    return QApplication::exec();
}
