#include "editor/pipeline/ClipMerging.h"

namespace skerry {

std::vector<Clip> clipsFittedTo(const Model::Data& model, const Model::Data& source, const QString& name)
{
    std::vector<Clip> clips;
    for (const Clip& clip : source.rig.clips) {
        Clip fitted{clip.name, clip.duration, {}};
        for (const Channel& channel : clip.channels) {
            const QString& node = source.nodeNames.at(channel.node);
            if (const auto found = std::ranges::find(model.nodeNames, node);
                found != model.nodeNames.end() && !node.isEmpty())
                fitted.channels.emplace_back(channel).node = static_cast<int>(found - model.nodeNames.begin());
        }
        if (!fitted.channels.empty())
            clips.push_back(std::move(fitted));
    }
    const auto isPose = [](const Clip& clip) { return clip.duration < 0.1F; };
    if (!std::ranges::all_of(clips, isPose))
        std::erase_if(clips, isPose);
    if (clips.size() == 1)
        clips.front().name = name;
    return clips;
}

} // namespace skerry
