#pragma once

#include "runtime/scene/Project.h"

namespace skerry {

inline constexpr auto defaultTemplate = "basic";

QStringList templateNames();
QString templateSummary(const QString& name);

/// Makes a project in a folder that is new, or holds none of a project's files.
Result<Project> createProject(const QString& folder, const QString& templateName);

/// For the name of a level or a prefab, which becomes part of a file's name.
Status checkFileName(const QString& name);

/// Refuses to replace a level.
Status createLevel(const Project& project, const QString& name, const QString& templateName);

} // namespace skerry
