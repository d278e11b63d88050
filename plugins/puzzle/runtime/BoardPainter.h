#pragma once

#include "plugins/puzzle/runtime/BoardLayout.h"
#include "runtime/draw/Frame.h"

namespace skerry::puzzle {

/// Linear, from 0xRRGGBB.
glm::vec3 linearColor(uint32_t srgb);

struct BlockLook {
    uint32_t color = colors::loosePiece;
    int value = 0; ///< Whose sign it carries: a ring for the front, a cross for the back, or both.
    float glow = 0;
};

/// Turns the parts of a board into draws. It takes the board's own space, where the panel's face is at Z = 0.
class BoardPainter {
public:
    static constexpr float blockDepth = 0.26F;

    explicit BoardPainter(const glm::mat4& toWorld) : m_toWorld(toWorld) {}

    void addSlab(const Area& area, float back, float front, uint32_t color);
    void addFlat(const Area& area, float height, uint32_t color);
    void addSign(glm::vec3 center, int value, uint32_t color, float size = 1);
    void addPicture(const Area& area, float height, const std::shared_ptr<const Texture>& picture);

    /// A cell of FUSION or of the target.
    void addTile(glm::vec3 center, const BlockLook& look);

    /// Four joined blocks. `pose` moves them, from where they would stand on the panel.
    void addPiece(const BlockCenters& blocks, const BlockLook& look, const glm::mat4& pose = glm::mat4(1));

    /// A translucent block.
    void addVeil(glm::vec3 center, uint32_t color, float opacity, glm::vec3 size = {0.98F, 0.98F, blockDepth + 0.1F});

    void drawInto(Frame& frame) const;

private:
    void add(const MeshHandle& mesh, const glm::mat4& transform, const BlockLook& look);

    glm::mat4 m_toWorld;
    std::vector<Frame::Draw> m_draws;
};

} // namespace skerry::puzzle
