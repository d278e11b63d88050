#pragma once

#include "runtime/core/PropertyTable.h"
#include "runtime/core/Text.h"
#include "runtime/scene/FontAsset.h"
#include "runtime/scene/TextureAsset.h"

namespace skerry {

struct ListedLevel {
    QString level;
    QString title;

    static PropertyTable<ListedLevel> table()
    {
        using Self = ListedLevel;
        return PropertyTable<Self>("level", Text::tr("One of the game's levels."))
            .text("level", &Self::level, Text::tr("Its name, as in levels/NAME.level.yaml."))
            .text("title", &Self::title, Text::tr("What the player reads as it begins."));
    }
};

struct Credit {
    QString role;
    QString names;

    static PropertyTable<Credit> table()
    {
        using Self = Credit;
        return PropertyTable<Self>("credit", Text::tr("A line of the credits."))
            .text("role", &Self::role, Text::tr("What was done."))
            .text("names", &Self::names, Text::tr("Who did it."));
    }
};

struct ProjectSettings {
    QString name;
    QString startLevel = "main";
    std::vector<ListedLevel> levels;
    AssetPath titlePicture;
    AssetPath font;
    QString endingText;
    std::vector<Credit> credits;

    static PropertyTable<ProjectSettings> table()
    {
        using Self = ProjectSettings;
        return PropertyTable<Self>("project", Text::tr("The keys of project.yaml."))
            .text("name", &Self::name, Text::tr("The game's title; the folder's name stands in for it."))
            .text("start_level", &Self::startLevel, Text::tr("The level that the game starts in."))
            .list("levels", &Self::levels, 1000, Text::tr("In order: winning one leads to the next."))
            .asset("title_picture", &Self::titlePicture, TextureAsset::kind,
                   Text::tr("Behind the opening screen. With none, the level itself is."))
            .asset("font", &Self::font, FontAsset::kind, Text::tr("Of the HUD and the menus."))
            .text("ending_text", &Self::endingText, Text::tr("Shown when the last level is won."))
            .list("credits", &Self::credits, 500, Text::tr("Offered by the opening screen and after the ending."));
    }
};

} // namespace skerry
