#pragma once

#include "runtime/core/CommandLine.h"

#include <functional>

namespace skerry {

struct EditorRegistry;

/// One subcommand of `skerry`.
struct CliCommand {
    QString name;
    QString arguments; ///< For the usage line.
    QString summary;
    int fewestArguments = 1;
    int mostArguments = 1;
    QList<QCommandLineOption> options{};
    std::function<Result<Answer>(const CommandLine&, const EditorRegistry&)> run{};
    bool needsDisplay = false;
};

} // namespace skerry
