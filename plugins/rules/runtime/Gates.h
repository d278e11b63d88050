#pragma once

#include "plugins/rules/runtime/PlacedSystem.h"
#include "plugins/rules/runtime/Slab.h"

namespace skerry {

namespace events {
inline constexpr QLatin1String gateMoved("gate_moved"); ///< As it sets off.
inline constexpr QLatin1String gateOpened("gate_opened");
inline constexpr QLatin1String gateClosed("gate_closed");
inline constexpr QLatin1String gateLocked("gate_locked");
} // namespace events

struct Gate : SlabLook {
    enum class Opener : uint8_t { Links, Use, Approach };
    enum class Slide : uint8_t { Down, Up, Left, Right };

    glm::vec3 size{3, 3, 0.3F};
    int keys = 0;
    Opener opener = Opener::Links;
    bool isOpen = false;
    Slide slide = Slide::Down;
    float seconds = 1;
    AssetPath sound{"kit/gate.ogg"};

    Gate() : SlabLook{AssetPath("kit/gate.glb")} {}

    static PropertyTable<Gate> table();
};

/// Its box, from shut (0) to open (1).
glm::mat4 gateBox(const Placed<Gate>& gate, float openness);

std::shared_ptr<const Scenery> makeGateScenery(const SceneryRequest& request);

struct GateState {
    bool isOpen = false; ///< Or on its way there.
    float openness = 0;
    float previousOpenness = 0;
    bool isPlayerNear = false;

    static GateState startOf(const Gate& gate)
    {
        const float openness = gate.isOpen ? 1 : 0;
        return {gate.isOpen, openness, openness};
    }
    QJsonObject toJson() const { return {{"open", isOpen}, {"openness", openness}}; }
    void resume(const Gate& /*gate*/, const QJsonObject& json)
    {
        isOpen = json["open"].toBool();
        openness = previousOpenness = std::clamp(static_cast<float>(json["openness"].toDouble()), 0.0F, 1.0F);
    }
    void fields(auto& archive) { archive(isOpen, openness, previousOpenness, isPlayerNear); }
};

class Gates : public PlacedSystem<Gate, GateState> {
public:
    static constexpr auto name = "gates";

    explicit Gates(World& world);
    void tick(World& world) override;
    void restored(World& world) override;

    void setOpen(World& world, const EntityId& entity, bool isOpen);

private:
    void meetPlayer(World& world, size_t index);
    void slide(World& world, size_t index);
    void stage(World& world, size_t index) const;
};

} // namespace skerry
