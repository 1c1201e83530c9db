// Converts the HTML page on standard input to a PDF on standard output.

#include <QFile>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QTextDocument>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly))
        return 1;
    QTextDocument document;
    document.setDefaultFont(QFont("sans-serif", 9));
    // Qt supports neither the page's color variables nor its grid.
    document.setDefaultStyleSheet("th, td { padding: 3px 8px; } th { background: #e8e8e8; } dt { font-weight: bold; } "
                                  ".marked, .warning { background: #fbe3b8; }");
    QString html = QString::fromUtf8(input.readAll());
    document.setHtml(html.remove(html.indexOf("<style>"),
                                 html.indexOf("</style>") - html.indexOf("<style>") + QString("</style>").size()));
    QPdfWriter writer(&output);
    writer.setCreator("Maskwright");
    writer.setTitle(document.metaInformation(QTextDocument::DocumentTitle));
    writer.setPageSize(QPageSize::A4);
    document.print(&writer);
    return output.flush() ? 0 : 1;
}
