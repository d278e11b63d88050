#include "plugins/city/editor/VoxScene.h"
#include "plugins/city/editor/VoxelExport.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>

namespace skerry::city {

namespace {

constexpr int chunksPerModel = 256 / chunkSide;

using ColorNumbers = std::array<uint8_t, 256>;

/// Adds the colours that the scene does not have yet. Once it is full, the last one stands for the rest.
ColorNumbers numberColors(const Substances& substances, VoxScene& scene, int& used)
{
    ColorNumbers numbers{};
    for (size_t i = 1; i < substances.all().size(); ++i) {
        const Substance& substance = substances.all()[i];
        const glm::u8vec4 color(glm::round(glm::convertLinearToSRGB(substance.meanColor) * 255.0F), 255);
        int number = 1;
        while (number <= used && (scene.colors[number] != color || scene.glows[number] != substance.material.glow))
            ++number;
        if (number > used && used < 255) {
            scene.colors[++used] = color;
            scene.glows[used] = substance.material.glow;
        }
        numbers[i] = static_cast<uint8_t>(std::min(number, 255));
    }
    return numbers;
}

/// The file's Y is the level's -Z, and its Z is up.
VoxScene::Model modelOf(const VoxelGrid& grid, const Box& box, const ColorNumbers& numbers)
{
    VoxScene::Model model{{box.size().x, box.size().z, box.size().y}};
    chunksOf(box).forEach([&](glm::ivec3 place) {
        const Chunk& chunk = grid.chunk(place);
        chunk.filled.moved(place * chunkSide).forEach([&](glm::ivec3 cell) {
            const glm::u8vec4 voxel(cell.x - box.min.x, box.max.z - 1 - cell.z, cell.y - box.min.y,
                                    numbers[materialOf(chunk.at(cell))]);
            if (voxel.w != 0)
                model.voxels.append(reinterpret_cast<const char*>(&voxel), sizeof voxel);
        });
    });
    return model;
}

} // namespace

QByteArray exportVox(const std::vector<VoxelScenery::Handle>& sceneries)
{
    VoxScene scene;
    int usedColors = 0;
    for (const VoxelScenery::Handle& scenery : sceneries) {
        const ColorNumbers numbers = numberColors(scenery->substances(), scene, usedColors);
        const glm::ivec3 offset = glm::round(glm::vec3(scenery->toWorld()[3]) / scenery->origin().style.voxelSize);
        const Box chunks = chunksOf(scenery->filled());
        Box{{0, 0, 0}, (chunks.size() + chunksPerModel - 1) / chunksPerModel}.forEach([&](glm::ivec3 block) {
            const glm::ivec3 first = chunks.min + block * chunksPerModel;
            const Box box = Box{first * chunkSide, (first + chunksPerModel) * chunkSide}.within(scenery->filled());
            VoxScene::Model model = modelOf(scenery->grid(), box, numbers);
            if (model.voxels.isEmpty())
                return;
            const Box placed = box.moved(offset);
            const glm::vec3 middle = glm::ivec3(placed.min.x, -placed.max.z, placed.min.y) + model.size / 2;
            scene.instances.push_back({static_cast<int>(scene.models.size()), glm::translate(glm::mat4(1), middle)});
            scene.models.push_back(std::move(model));
        });
    }
    return writeVox(scene);
}

} // namespace skerry::city
