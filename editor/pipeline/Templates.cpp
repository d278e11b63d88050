#include "editor/pipeline/Templates.h"

#include "runtime/core/Files.h"

#include <QRegularExpression>

namespace skerry {

namespace {

QString templateFolder()
{
    return installedPath("share/skerry/templates");
}

Result<QByteArray> readTemplate(const QString& name)
{
    if (!templateNames().contains(name))
        return Error{Text::tr("There is no template '%1'. %2").arg(name, suggestion(name, templateNames()))};
    return readFile(templateFolder() + '/' + name + ".level.yaml");
}

/// Keeps whatever a repository already has in the file.
Status addLine(const QString& path, const QByteArray& line)
{
    SKERRY_TRY(text, QFileInfo::exists(path) ? readFile(path) : QByteArray());
    return writeFile(path, text + (text.isEmpty() || text.endsWith('\n') ? "" : "\n") + line + '\n');
}

} // namespace

QStringList templateNames()
{
    QStringList names;
    for (const QFileInfo& file : QDir(templateFolder()).entryInfoList(QDir::Files, QDir::Name))
        names.append(file.baseName());
    return names;
}

QString templateSummary(const QString& name)
{
    const QMap<QString, QString> summaries{{"basic", Text::tr("A floor, sun, sky and a player start")},
                                           {"city", Text::tr("A district at dusk, and a rifle")},
                                           {"empty", Text::tr("Nothing at all")},
                                           {"island", Text::tr("An island in the sea")}};
    return summaries.value(name);
}

Result<Project> createProject(const QString& folder, const QString& templateName)
{
    SKERRY_TRY(level, readTemplate(templateName));
    const QDir target(QDir::cleanPath(QFileInfo(folder).absoluteFilePath()));
    for (const char* own : {"project.yaml", "levels/main.level.yaml"}) {
        if (target.exists(own))
            return Error{Text::tr("A project is here already. Choose another folder."), target.filePath(own)};
    }
    SKERRY_CHECK(writeFile(target.filePath("levels/main.level.yaml"), level));
    SKERRY_CHECK(addLine(target.filePath(".gitignore"), ".cache/\n.saving/"));
    SKERRY_CHECK(addLine(target.filePath(".gitattributes"),
                         "*.level.yaml text merge=skerry\n*.prefab.yaml text merge=skerry\n*.tile binary"));
    SKERRY_CHECK(writeFile(target.filePath("project.yaml"),
                           Project::write({{"name", target.dirName()}, {"start_level", QString("main")}})));
    target.mkpath("assets");
    return Project::open(target.path());
}

Status checkFileName(const QString& name)
{
    static const QRegularExpression safeName(R"(\A[\p{L}\p{N}_][\p{L}\p{N}_ -]*\z)");
    if (!safeName.match(name).hasMatch())
        return Error{Text::tr("A name is made of letters, digits, spaces, '_' and '-'.")};
    return {};
}

Status createLevel(const Project& project, const QString& name, const QString& templateName)
{
    SKERRY_CHECK(checkFileName(name));
    if (QFileInfo::exists(project.levelPath(name)))
        return Error{Text::tr("This level exists already. Choose another name."), project.levelPath(name)};
    SKERRY_TRY(level, readTemplate(templateName));
    return writeFile(project.levelPath(name), level);
}

} // namespace skerry
