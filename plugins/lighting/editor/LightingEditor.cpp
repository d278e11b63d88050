#include "plugins/lighting/editor/LightingEditor.h"

#include "editor/tools/Tool.h"
#include "plugins/lighting/editor/LightCommands.h"
#include "plugins/lighting/editor/LightingPanel.h"

namespace skerry {

namespace {

/// The same charts, showing a board of squares of four texels.
class Chequers : public BakedLight {
public:
    explicit Chequers(std::shared_ptr<const BakedLight> light) : m_light(std::move(light))
    {
        auto board = std::make_shared<Texture>(*m_light->atlas());
        const std::array shades{light::encodeLight({0.25F, 0.4F, 0.9F, 0}), light::encodeLight({1.8F, 1.5F, 0.9F, 0})};
        auto* texel = reinterpret_cast<glm::u8vec4*>(board->pixels.data());
        for (int y = 0; y < board->size.y; ++y) {
            for (int x = 0; x < board->size.x; ++x)
                *texel++ = shades[(x / 4 + y / 4) % 2];
        }
        m_board = board;
    }

    const BakedLight* original() const { return m_light.get(); }

    const std::shared_ptr<const Texture>& atlas() const override { return m_board; }
    DrawLight lightOf(const Frame::Draw& draw, const Bounds& bounds) const override
    {
        return m_light->lightOf(draw, bounds);
    }
    bool holds(const PointLight& /*lamp*/) const override { return true; }
    bool replacesShadows() const override { return true; }

private:
    std::shared_ptr<const BakedLight> m_light;
    std::shared_ptr<const Texture> m_board;
};

class LightOnly : public Overlay {
public:
    void draw(Frame& frame) override { frame.lighting.isLightOnly = true; }
};

class TexelDensity : public Overlay {
public:
    void draw(Frame& frame) override
    {
        frame.lighting.isLightOnly = true;
        if (!frame.bakedLight) {
            frame.hud.addTag({}, Text::tr("Bake the light to see its texels"), frame.hud.centered(60, 420, 30));
            return;
        }
        if (!m_chequers || m_chequers->original() != frame.bakedLight.get())
            m_chequers = std::make_shared<const Chequers>(frame.bakedLight);
        frame.bakedLight = m_chequers;
        frame.lighting.sun = {};
    }

private:
    std::shared_ptr<const Chequers> m_chequers;
};

} // namespace

void addLightingEditor(EditorRegistry& registry)
{
    using namespace light;
    addLightCommands(registry);
    registry.addToPalette(Text::tr("World"), Text::tr("Lighting"), entityWith<LightSettings>());
    registry.docks.insert(lightingDock, {Text::tr("Lighting"), Qt::RightDockWidgetArea,
                                         [](Workbench& bench, PlayController&) { return new LightingPanel(bench); }});
    registry.statusWidgets.insert("light", makeLightStatus);
    registry.overlays.insert("light_only",
                             {Text::tr("Light Only"), [](Workbench&) { return std::make_unique<LightOnly>(); }, true});
    registry.overlays.insert("texel_density", {Text::tr("Texel Density"),
                                               [](Workbench&) { return std::make_unique<TexelDensity>(); }, true});
}

} // namespace skerry
