#pragma once

#include "runtime/core/Result.h"

#include <QByteArray>

#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>

#include <array>
#include <vector>

namespace skerry::city {

/// A MagicaVoxel file in its own terms: Z is up, and colours are sRGB.
struct VoxScene {
    struct Model {
        glm::ivec3 size{};
        QByteArray voxels{}; ///< X, Y, Z and the colour's number, a byte each.
    };

    /// A model where the scene graph shows it.
    struct Instance {
        int model = 0;
        glm::mat4 transform{1}; ///< Of the model's middle, which is half its size, rounded down.
    };

    std::vector<Model> models;
    std::vector<Instance> instances;
    std::array<glm::u8vec4, 256> colors{}; ///< By number; 0 is air.
    std::array<float, 256> glows{};
};

/// Leaves out what is hidden, by itself or by its layer. Of an animation it takes the first frame.
Result<VoxScene> readVox(const QByteArray& bytes);

/// Keeps only where the instances stand, and not how they are turned.
QByteArray writeVox(const VoxScene& scene);

} // namespace skerry::city
