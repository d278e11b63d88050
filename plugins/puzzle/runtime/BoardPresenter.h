#pragma once

#include "plugins/puzzle/runtime/Boards.h"
#include "runtime/simulation/Presenter.h"

namespace skerry::puzzle {

class BoardPainter;

/// Draws the pieces of every board, and turns the pointer into a hand.
class BoardPresenter : public Presenter {
public:
    void react(const World& world, const Event& event) override;
    void feed(const World& world, const Ray& pointer, TickInput& input) override;
    void draw(const World& world, float blend, Frame& frame) override;

private:
    void paintHand(BoardPainter& painter, const Boards::Site& site, const Play& play, glm::vec3 eye, float seconds);

    glm::quat m_shownRotation{1, 0, 0, 0}; ///< Of the carried piece; it catches up with each turn.
    float m_drawnAt = 0;
    std::optional<Ghost> m_ghost; ///< The latest, which lingers after a refusal.
    float m_refusedAt = -100;
};

} // namespace skerry::puzzle
