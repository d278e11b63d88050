#include "editor/ui/NumberBox.h"

#include "runtime/core/Text.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace skerry {

NumberBox::NumberBox(const Property& property, const std::function<void(float, bool)>& edited)
{
    setDecimals(property.kind == PropertyKind::Integer ? 0 : 3);
    setRange(property.range.min, property.range.max);
    const bool isCoarse = property.kind == PropertyKind::Integer || property.range.unit == "°" ||
                          (property.range.min >= 0 && property.range.max > 10000);
    setSingleStep(isCoarse ? 1 : std::min(0.1, static_cast<double>(property.range.max - property.range.min) / 100));
    if (!property.range.unit.isEmpty())
        setSuffix(property.range.unit == "°" ? property.range.unit : ' ' + property.range.unit);
    setLocale(QLocale::c());
    setKeyboardTracking(false);
    setButtonSymbols(NoButtons);
    setFocusPolicy(Qt::TabFocus);
    lineEdit()->setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    lineEdit()->setCursor(Qt::SizeHorCursor);
    lineEdit()->installEventFilter(this);
    connect(this, &QDoubleSpinBox::valueChanged, this,
            [this, edited](double number) { edited(static_cast<float>(number), std::exchange(m_isContinuing, true)); });
    connect(this, &QDoubleSpinBox::editingFinished, this, [this] { m_isContinuing = false; });
}

void NumberBox::showNumber(float number)
{
    // Left alone if it is right, since setting it would throw away what is being typed.
    if (static_cast<float>(value()) == number)
        return;
    const QSignalBlocker quiet(this);
    setValue(number);
    lineEdit()->setCursorPosition(0);
}

QString NumberBox::textFromValue(double number) const
{
    return numberText(static_cast<float>(number));
}

QValidator::State NumberBox::validate(QString& text, int& position) const
{
    return QDoubleSpinBox::validate(text.replace(',', '.'), position);
}

void NumberBox::wheelEvent(QWheelEvent* event)
{
    event->ignore();
}

void NumberBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_scrub) {
        setValue(m_scrub->startValue);
        endScrub();
        return;
    }
    QDoubleSpinBox::keyPressEvent(event);
    // Back to the editor, so that Ctrl+Z undoes the edit and not the typing.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        clearFocus();
}

void NumberBox::endScrub()
{
    m_scrub.reset();
    m_isContinuing = false;
    clearFocus();
}

bool NumberBox::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse)
        return false;
    const qreal x = mouse->globalPosition().x();
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton && !hasFocus()) {
        m_scrub = {x, value()};
        setFocus(Qt::MouseFocusReason);
    } else if (!m_scrub) {
        return false;
    } else if (event->type() == QEvent::MouseMove) {
        m_scrub->hasMoved = m_scrub->hasMoved || std::abs(x - m_scrub->startX) > 3;
        const double step = singleStep() * (mouse->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1);
        if (m_scrub->hasMoved)
            setValue(m_scrub->startValue + std::round((x - m_scrub->startX) / 3) * step);
    } else if (event->type() == QEvent::MouseButtonRelease && m_scrub->hasMoved) {
        endScrub();
    } else if (event->type() == QEvent::MouseButtonRelease) {
        m_scrub.reset();
        selectAll();
    }
    return true;
}

} // namespace skerry
