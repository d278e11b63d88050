#include "plugins/lighting/editor/SheetTracing.h"

#include <tbb/parallel_for.h>

namespace skerry::light {

namespace {

void forEachUsed(const TexelSheet& sheet, const Progress& progress, const auto& visit,
                 const std::function<void()>& afterRow = {})
{
    tbb::parallel_for(0, sheet.size.y, [&](int row) {
        for (int index = row * sheet.size.x; index < (row + 1) * sheet.size.x && !progress.isCancelled(); ++index) {
            if (sheet.texels[index].isUsed)
                visit(index);
        }
        if (afterRow)
            afterRow();
    });
}

} // namespace

void Estimate::add(const PathTracer::Sample& sample)
{
    sum += sample.ambient;
    squares += brightnessOf(sample.ambient) * brightnessOf(sample.ambient);
    backfaces += sample.isBackface ? 1 : 0;
    ++samples;
}

Spot TracedSheet::spotWithin(int index, glm::vec2 place) const
{
    Spot spot = static_cast<const Spot&>(texels[index]);
    for (int axis = 0; axis < 2; ++axis) {
        const int way = place[axis] < 0.5F ? -1 : 1;
        if (!leads(index, axis, way))
            continue;
        const glm::vec3 step =
            (texels[index + way * stride(axis)].position - texels[index].position) * std::abs(place[axis] - 0.5F);
        // Over a bulge the straight way lies under the surface.
        spot.position += step - spot.face * std::min(0.0F, glm::dot(step, spot.face));
    }
    return spot;
}

void TracedSheet::link(const RayScene& rays, const Progress& progress)
{
    estimates.resize(texels.size());
    forEachUsed(*this, progress, [&](int index) {
        Texel& texel = texels[index];
        const glm::ivec2 place(index % size.x, index / size.x);
        for (int axis = 0; axis < 2; ++axis) {
            const Texel* next = place[axis] + 1 < size[axis] ? &texels[index + stride(axis)] : nullptr;
            if (!next || !next->isUsed || glm::dot(texel.normal, next->normal) < 0.93F)
                continue;
            const float lift = 0.08F * glm::distance(texel.position, next->position);
            const glm::vec3 from = texel.lifted() + texel.face * lift;
            const glm::vec3 way = next->lifted() + next->face * lift - from;
            texel.isLinked[axis] = lift == 0 || !rays.isBlocked({from, way}, 1);
        }
    });
}

void TracedSheet::traceSun(const PathTracer& tracer, int samplesAtEdges, const Progress& progress)
{
    if (!tracer.hasSun())
        return;
    const auto shareSeen = [&](int index, int samples) {
        int seen = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const glm::vec4 place = Dice(~seedOf(index), sample).first;
            seen += tracer.seesSun(spotWithin(index, place), {place.z, place.w}) ? 1 : 0;
        }
        return static_cast<float>(seen) / static_cast<float>(samples);
    };
    std::vector<float> glances(texels.size());
    forEachUsed(*this, progress,
                [&](int index) { glances[index] = shareSeen(index, std::max(1, samplesAtEdges / 8)); });
    forEachUsed(*this, progress, [&](int index) {
        bool isEdge = glances[index] > 0 && glances[index] < 1;
        for (int axis = 0; axis < 2; ++axis) {
            for (const int way : {-1, 1})
                isEdge = isEdge || (leads(index, axis, way) && glances[index + way * stride(axis)] != glances[index]);
        }
        estimates[index].sun = isEdge ? shareSeen(index, samplesAtEdges) : glances[index];
    });
}

void TracedSheet::traceAmbient(const PathTracer& tracer, int samples, Progress& progress)
{
    const auto trace = [&](int index) {
        // The denoiser can do little on the border of a chart.
        const bool isInner = leads(index, 0, -1) && leads(index, 0, 1) && leads(index, 1, -1) && leads(index, 1, 1);
        Estimate& estimate = estimates[index];
        const uint64_t texelSeed = seedOf(index);
        constexpr int enoughToTell = 16;
        // Inside a solid there is nothing more to find.
        while (estimate.samples < (isInner ? samples : 2 * samples) &&
               (estimate.samples < enoughToTell || estimate.squares > 0 || estimate.backfaces < estimate.samples))
            estimate.add(tracer.gather(texels[index], Dice(texelSeed, estimate.samples)));
    };
    forEachUsed(*this, progress, trace, [&] { progress.advance(); });
}

} // namespace skerry::light
