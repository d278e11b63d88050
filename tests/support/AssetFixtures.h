#pragma once

#include "editor/pipeline/AssetCopying.h"
#include "runtime/scene/Model.h"
#include "tests/support/Testing.h"

#include <QColor>

namespace skerry {

/// An image of 4 × 4 pixels.
QByteArray imageFile(QColor color, const char* format = "png");

/// One triangle, (0, 0, 0), (1, 0, 0), (0, 2, 0), with uv (0, 0), (1, 0), (0, 1), in the node "body".
/// `changes` is JSON whose top-level keys replace the file's. Accessors 2 and 3 are two keys of a move up by 3 m in 1
/// s, 4 is red, green and blue, and 5 to 7 bind every vertex to the first joint.
QByteArray triangleGltf(const QByteArray& changes = "{}");

/// The same as a binary file.
QByteArray triangleGlb();

/// The `changes` that give the triangle a clip, which moves its node.
inline constexpr auto risingClip = R"("animations": [{"name": "take 1", "samplers": [{"input": 2, "output": 3}],
    "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}])";

/// Two squares of a metre on the ground, at x from 0 to 1 (slot "left", red) and from 1 to 2 (slot "right", wood.png).
void writeTwoSlotModel(const TestProject& project);

/// A level square of `side` × `side` cells.
QByteArray gridObj(int side);

/// A project's assets as a command has them: nothing is loaded at first.
class TestAssets {
public:
    explicit TestAssets(const TestProject& project);

    Result<std::vector<AddedAsset>> import(const QStringList& files, KindBy kindBy = KindBy::Suffix);
    Status tryLoad(const QString& kind, const QString& path);

    template <typename T = Model>
    std::shared_ptr<const T> load(const QString& path)
    {
        must(tryLoad(T::kind, path));
        return store.find<T>(AssetPath(path));
    }

    AssetStore store;
    Progress progress;
};

/// Its first pixel; invalid if the material has no texture.
QColor textureColorOf(const Material& material);

} // namespace skerry
