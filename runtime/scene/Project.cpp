#include "runtime/scene/Project.h"

#include "runtime/core/Files.h"
#include "runtime/scene/FieldsYaml.h"
#include "runtime/scene/ProjectSettings.h"

namespace skerry {

namespace {

YamlEntry settingsToYaml(const Fields& settings)
{
    YamlEntry root{{}, {}, toYamlEntries(settings, typeOf<ProjectSettings>()), true};
    root.children.insert(root.children.begin(), {"format", QString::number(currentFormat)});
    return root;
}

} // namespace

Result<Project> Project::open(const QString& path)
{
    const QFileInfo given(path);
    Project project;
    project.m_folder =
        QDir::cleanPath(given.fileName() == "project.yaml" ? given.absolutePath() : given.absoluteFilePath());
    const QString file = project.settingsPath();
    if (!QFileInfo::exists(file))
        return Error{Text::tr("The file does not exist, so this is no project. Make one with 'skerry new'."), file};

    SKERRY_TRY(bytes, readFile(file, largestYamlFile));
    SKERRY_TRY(root, parseYaml(bytes, file));
    FieldReader reader(file);
    SKERRY_CHECK(reader.checkFormat(root));
    for (const YamlNode& entry : root.children) {
        if (entry.key != "format")
            SKERRY_CHECK(reader.read(entry, typeOf<ProjectSettings>(), project.m_settings, {}, {"format"}));
    }
    project.m_source = {bytes, std::move(root)};
    project.m_warnings = reader.warnings();
    return project;
}

QByteArray Project::write(const Fields& settings)
{
    return writeYaml(settingsToYaml(settings));
}

QString Project::sourcePath(const AssetPath& asset) const
{
    const QString kitPrefix = "kit/";
    if (asset.text().startsWith(kitPrefix))
        return starterKitFolder() + '/' + asset.text().mid(kitPrefix.size());
    return filePath(asset.text());
}

Error Project::shortened(Error error) const
{
    if (error.file.startsWith(m_folder + '/'))
        error.file = error.file.mid(m_folder.size() + 1);
    return error;
}

QString Project::title() const
{
    const QString name = tableOf<ProjectSettings>().read(m_settings).name;
    return name.isEmpty() ? QFileInfo(m_folder).fileName() : name;
}

QString Project::startLevel() const
{
    return tableOf<ProjectSettings>().read(m_settings).startLevel;
}

QStringList Project::levelNames() const
{
    const QString suffix = ".level.yaml";
    QStringList names =
        QDir(filePath("levels")).entryList({'*' + suffix}, QDir::Files | QDir::CaseSensitive, QDir::Name);
    for (QString& name : names)
        name.chop(suffix.size());
    return names;
}

QList<AssetPath> Project::prefabs() const
{
    QList<AssetPath> paths;
    for (const QString& name : QDir(filePath("prefabs")).entryList({"*.prefab.yaml"}, QDir::Files, QDir::Name))
        paths.append(AssetPath("prefabs/" + name));
    return paths;
}

QStringList Project::levelAndPrefabFiles() const
{
    QStringList files;
    for (const QString& name : levelNames())
        files.append(levelPath(name));
    for (const AssetPath& prefab : prefabs())
        files.append(filePath(prefab.text()));
    return files;
}

Result<Project> Project::saveSettings(const Fields& settings) const
{
    // Patches the file as it is now, so that what another program has changed meanwhile stays.
    SKERRY_TRY(current, open(m_folder));
    const QByteArray text = patchYaml(current.m_source, settingsToYaml(m_settings), settingsToYaml(settings));
    SKERRY_CHECK(parseYaml(text, settingsPath()));
    SKERRY_CHECK(writeFile(settingsPath(), text));
    return open(m_folder);
}

Result<QString> Project::findLevel(const QString& name) const
{
    QString wanted = name.isEmpty() ? startLevel() : name;
    if (levelNames().contains(wanted))
        return wanted;
    const QString hint = suggestion(wanted, levelNames());
    const YamlNode* setting = m_source.root.find("start_level");
    if (name.isEmpty() && setting)
        return Error{Text::tr("levels/%1.level.yaml does not exist. %2").arg(wanted, hint), settingsPath(),
                     setting->line};
    return Error{Text::tr("The level '%1' does not exist. %2").arg(wanted, hint), levelPath(wanted)};
}

QByteArray Project::reformatted() const
{
    return reformatYaml(m_source, settingsToYaml(m_settings));
}

QString starterKitFolder()
{
    return installedPath("share/skerry/kit");
}

} // namespace skerry
