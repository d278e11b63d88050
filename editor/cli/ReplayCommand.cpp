#include "editor/cli/Commands.h"
#include "editor/pipeline/GameLevels.h"
#include "runtime/host/GameSession.h"

namespace skerry {

namespace {

Result<Answer> runReplay(const CommandLine& line, const EditorRegistry& registry)
{
    SKERRY_TRY(recording, Recording::load(line.positional().last()));
    SKERRY_TRY(prepared, prepareAndWarn(line.positional().first(),
                                        line.has("level") ? line.value("level") : recording.level, registry));
    GameSession session(prepared.playable, registry.runtime, recording, [&](const SavedGame& game, Progress& progress) {
        return prepareSavedLevel(prepared.playable.assets->project(), game, registry, progress);
    });
    session.runToEndOfReplay();
    return session.report();
}

} // namespace

CliCommand replayCommand()
{
    return {"replay",
            "PROJECT FILE",
            Text::tr("Plays a recording again, and says whether it is the same run."),
            2,
            2,
            {{"level", Text::tr("Use this level instead of the recording's."), "NAME"}},
            runReplay};
}

} // namespace skerry
