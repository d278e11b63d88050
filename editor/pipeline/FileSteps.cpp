#include "editor/pipeline/FileSteps.h"

#include "runtime/core/Files.h"
#include "runtime/core/Text.h"

#include <QFileInfo>

#include <algorithm>

namespace skerry {

namespace {

struct StepTaker {
    Status operator()(const FileEdit& edit) const
    {
        const auto found = readFile(edit.path);
        if (edit.before ? !found || *found != *edit.before : QFileInfo::exists(edit.path))
            return Error{Text::tr("Another program has changed the file since, so it is left as it is."), edit.path};
        if (edit.after)
            return writeFile(edit.path, *edit.after);
        if (QFile file(edit.path); !file.remove())
            return Error{Text::tr("The file cannot be removed: %1.").arg(file.errorString()), edit.path};
        return {};
    }

    Status operator()(const FileMove& move) const
    {
        if (QFile file(move.from); !file.rename(move.to))
            return Error{Text::tr("The file cannot be renamed: %1.").arg(file.errorString()), move.from};
        return {};
    }
};

} // namespace

Status takeSteps(const FileSteps& steps)
{
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        const Status taken = std::visit(StepTaker(), *step);
        if (taken)
            continue;
        for (const auto& back : reversed({steps.begin(), step}))
            SKERRY_CHECK(std::visit(StepTaker(), back));
        return taken.error();
    }
    return {};
}

FileSteps reversed(FileSteps steps)
{
    std::ranges::reverse(steps);
    for (auto& step : steps) {
        if (auto* edit = std::get_if<FileEdit>(&step))
            std::swap(edit->before, edit->after);
        else if (auto* move = std::get_if<FileMove>(&step))
            std::swap(move->from, move->to);
    }
    return steps;
}

} // namespace skerry
