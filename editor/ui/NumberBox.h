#pragma once

#include "runtime/core/Property.h"

#include <QDoubleSpinBox>

namespace skerry {

/// A number that is typed, or scrubbed by dragging sideways. It shows no trailing zeros, takes a decimal point or
/// comma, and leaves the wheel to the panel that it is in.
class NumberBox : public QDoubleSpinBox {
public:
    /// The second argument of `edited` is true for a further step of one gesture.
    NumberBox(const Property& property, const std::function<void(float, bool)>& edited);

    void showNumber(float number);

protected:
    QString textFromValue(double number) const override;
    QValidator::State validate(QString& text, int& position) const override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Scrub {
        qreal startX;
        double startValue;
        bool hasMoved = false;
    };

    void endScrub();

    std::optional<Scrub> m_scrub;
    bool m_isContinuing = false;
};

} // namespace skerry
