#include "editor/cli/Commands.h"
#include "editor/ui/MainWindow.h"
#include "editor/ui/Theme.h"
#include "plugins/builtin/editor/BuiltinEditor.h"
#include "runtime/core/Files.h"

#include <QApplication>

using namespace skerry;

namespace {

QString overview(const EditorRegistry& registry)
{
    QString text = Text::tr("Skerry %1. With no command, opens the editor. Each command takes --help.\n\nCommands:")
                       .arg(skerryVersion());
    for (const CliCommand& command : allCommands(registry))
        text += "\n  " + command.name.leftJustified(12) + command.summary;
    return text;
}

Result<Answer> runEditor(const CommandLine& line, int& argc, char** argv, const EditorRegistry& registry)
{
    // A project that cannot be opened is reported here, so that a script gets an answer and not a window.
    const QString path = line.positional().value(0);
    if (!path.isEmpty())
        SKERRY_CHECK(Project::open(path));
    SKERRY_CHECK(checkDisplay());

    configureGraphics();
    QApplication application(argc, argv);
    setUpApplication(application);
    SKERRY_TRY(driver, findGraphicsDriver());

    MainWindow window(registry, driver);
    window.show();
    if (!path.isEmpty())
        window.openProject(path, line.value("level"));
    QApplication::exec();
    return Answer{};
}

} // namespace

int main(int argc, char** argv)
{
    const EditorRegistry registry = builtinEditor();
    const QStringList arguments = argumentsOf(argc, argv);
    QStringList names;
    for (const CliCommand& command : allCommands(registry)) {
        if (command.name == arguments.value(1))
            return static_cast<int>(runCommand(command, argc, argv, registry));
        names.append(command.name);
    }

    CommandLine line("skerry [PROJECT] | skerry COMMAND ...", overview(registry), {levelOption()});
    if (const auto status = line.parse(arguments, 0, std::numeric_limits<int>::max()))
        return static_cast<int>(*status);
    if (const QStringList words = line.positional(); words.size() > 1)
        return static_cast<int>(line.finish(line.wrongUsage(
            Text::tr("There is no command '%1'. %2").arg(words.first(), suggestion(words.first(), names)))));
    return static_cast<int>(line.finish(runEditor(line, argc, argv, registry)));
}
