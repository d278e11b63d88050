#pragma once

#include "runtime/host/Sheet.h"

#include <QStringList>

#include <functional>

namespace skerry {

struct MenuRow {
    enum class Kind : uint8_t { Button, Heading, Slider, Choice, Cells };

    QString label;
    std::function<void(int cell)> choose{};
    Kind kind = Kind::Button;
    QString value{};                             ///< Shown at the right.
    float fraction = 0;                          ///< Of a slider.
    std::function<void(int direction)> step{};   ///< Left or right, of a slider or a choice.
    std::function<void(float fraction)> slide{}; ///< By the pointer.
    QStringList cells{};
    std::function<void(int cell)> clear{}; ///< By Delete, the right button or a gamepad's X.
    QString chooseHint{};
    QString clearHint{};
    std::function<void(Sheet&, const QRectF&)> drawAside{}; ///< While it is selected.

    static MenuRow button(QString label, std::function<void()> action)
    {
        return {std::move(label), [action = std::move(action)](int) { action(); }};
    }
    static MenuRow heading(QString label) { return {std::move(label), {}, Kind::Heading}; }
};

/// What a menu shows just now. It is made afresh whenever it is needed, so it cannot go stale.
struct MenuPage {
    enum class Style : uint8_t {
        Dialog, ///< A small panel of buttons.
        Title,  ///< Buttons at the left of a picture.
        List    ///< A large panel of rows that scroll.
    };

    QString title;
    std::vector<MenuRow> rows{};
    Style style = Style::Dialog;
    HudColor titleColor = hud::paper;
    QString text{};
    QString emblem{}; ///< An icon over a dialog's title.
    QStringList tabs{};
    bool hasAside = false;
    std::shared_ptr<const Texture> picture{};
};

/// Where the parts of a page lie on a sheet.
struct MenuLayout {
    MenuLayout(const MenuPage& page, const Sheet& sheet);

    /// `place` counts the rows that are in view.
    QRectF row(int place) const { return {rows.x(), rows.y() + pitch * place, rows.width(), pitch - gap}; }
    QRectF tab(int index, int count) const;
    /// The right part of a row, with its slider, choice or cells.
    static QRectF control(const QRectF& row);
    static QRectF track(const QRectF& row);
    static QRectF cell(const QRectF& row, int index, int count);

    QRectF panel;
    QRectF title;
    QRectF text;
    QRectF tabs;
    QRectF rows;
    QRectF aside;
    QRectF back;
    qreal pitch = 0;
    qreal gap = 0;
    int rowsInView = 0;
};

/// Which of a page's parts are selected and in view.
struct MenuPlace {
    int tab = 0;
    int row = 0;
    int cell = 0;
    int firstInView = 0;

    bool operator==(const MenuPlace&) const = default;
};

void drawMenuPage(Sheet& sheet, const MenuPage& page, const MenuPlace& place, bool showsPadHints, bool canGoBack);

} // namespace skerry
