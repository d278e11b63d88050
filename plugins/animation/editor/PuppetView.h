#pragma once

#include "plugins/animation/runtime/HeldWeapon.h"
#include "plugins/animation/runtime/Puppet.h"

#include <QWidget>

namespace skerry {

/// A picture of a character in one pose, which a drag turns round.
class PuppetView : public QWidget {
public:
    struct Scene {
        std::shared_ptr<const Puppet> puppet{};
        HeldWeapon weapon{};
        Acting acting{};
        float releaseTime = 0;
        glm::vec3 tint{1};
        QString caption{};
    };

    PuppetView();

    void setScene(Scene scene);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QImage picture(int side) const;

    Scene m_scene;
    float m_yaw = 1.1F;
    int m_dragX = 0;
};

} // namespace skerry
