#include "tests/support/Testing.h"

#include "plugins/builtin/editor/BuiltinEditor.h"
#include "runtime/core/Files.h"
#include "runtime/scene/FieldsYaml.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

namespace skerry {

namespace {

constexpr auto cubeObj =
    "v -.5 0 -.5\nv .5 0 -.5\nv .5 0 .5\nv -.5 0 .5\nv -.5 1 -.5\nv .5 1 -.5\nv .5 1 .5\nv -.5 1 .5\n"
    "f 1 2 3 4\nf 8 7 6 5\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n";

QMap<QString, QByteArray> filesUnder(const QDir& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator file(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); file.hasNext();) {
        if (const QString name = folder.relativeFilePath(file.next()); !name.startsWith(".cache/"))
            files.insert(name, must(readFile(file.filePath())));
    }
    return files;
}

} // namespace

void isolateFromUser()
{
    static const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    qputenv("ALSOFT_DRIVERS", "null");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");
}

const EditorRegistry& testRegistry()
{
    static const EditorRegistry registry = builtinEditor();
    return registry;
}

QString sourcePath(const QString& relative)
{
    return SKERRY_SOURCE_FOLDER "/" + relative;
}

TestProject::TestProject(const QString& entities)
{
    write("project.yaml", "format: 1\n");
    write("assets/cube.obj", cubeObj);
    QString level = "format: 1\nentities:\n";
    for (const QString& line : (box("floor", {0, -1, 0}, {80, 1, 80}) + entities).split('\n', Qt::SkipEmptyParts))
        level += "  " + line.trimmed() + '\n';
    write("levels/main.level.yaml", level.toUtf8());
}

TestProject TestProject::copyOfSample(const QString& name)
{
    TestProject project;
    QDir(project.folder()).removeRecursively();
    const auto files = filesUnder(sourcePath("projects/" + name));
    for (const auto& [file, bytes] : files.asKeyValueRange())
        project.write(file, bytes);
    return project;
}

QByteArray TestProject::read(const QString& relative) const
{
    return must(readFile(path(relative)));
}

void TestProject::write(const QString& relative, const QByteArray& bytes) const
{
    must(writeFile(QDir::cleanPath(path(relative)), bytes));
}

QMap<QString, QByteArray> TestProject::files() const
{
    return filesUnder(folder());
}

PlayableLevel TestProject::playable() const
{
    Progress progress;
    return must(prepareLevel(must(Project::open(folder())), {}, testRegistry(), progress)).playable;
}

QString box(const QString& id, glm::vec3 base, glm::vec3 size, glm::vec3 rotation)
{
    return QString("%1: {position: %2, scale: %3, rotation: %4, model: {asset: assets/cube.obj}}\n")
        .arg(id, valueText(base), valueText(size), valueText(rotation));
}

QJsonObject ProgramRun::json() const
{
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

ProgramRun runProgram(const QString& program, const QStringList& arguments, ProgramDisplay display)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        if (display == ProgramDisplay::None)
            environment.remove(variable);
    }
    process.setProcessEnvironment(environment);
    process.start(QDir(installedPath("bin")).filePath(program), arguments);
    const bool hasExited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace skerry
