#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"
#include "runtime/scene/Problem.h"
#include "runtime/scene/YamlWriter.h"

#include <QDir>

namespace skerry {

/// A project's settings, and where its files are.
class Project {
public:
    /// Takes the project's folder or its project.yaml.
    static Result<Project> open(const QString& path);

    /// The text of project.yaml for a new project.
    static QByteArray write(const Fields& settings);

    QString folder() const { return m_folder; }
    QString filePath(const QString& relative) const { return m_folder + '/' + relative; }
    QString settingsPath() const { return filePath("project.yaml"); }
    QString cachePath(const QString& relative) const { return filePath(".cache/" + relative); }
    QString levelPath(const QString& name) const { return filePath("levels/" + name + ".level.yaml"); }

    /// The file that an asset is imported from.
    QString sourcePath(const AssetPath& asset) const;

    /// The same error with its file relative to the project, if it lies there.
    Error shortened(Error error) const;

    QString title() const;
    QString startLevel() const;
    QStringList levelNames() const;
    QList<AssetPath> prefabs() const;
    QStringList levelAndPrefabFiles() const;

    const Fields& settings() const { return m_settings; }

    /// Changes only the lines of project.yaml that it must, and returns the project as it then is.
    Result<Project> saveSettings(const Fields& settings) const;

    /// The name of a level that exists: the given one, or the start level if that is empty.
    Result<QString> findLevel(const QString& name) const;

    const Problems& warnings() const { return m_warnings; }

    /// project.yaml in the editor's own layout, with its comments.
    QByteArray reformatted() const;

private:
    QString m_folder;
    YamlSource m_source;
    Fields m_settings;
    Problems m_warnings;
};

/// Where the paths under `kit/` lead.
QString starterKitFolder();

} // namespace skerry
