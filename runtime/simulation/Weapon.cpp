#include "runtime/simulation/Weapon.h"

#include "runtime/core/Text.h"
#include "runtime/scene/Model.h"
#include "runtime/scene/Sound.h"

namespace skerry {

namespace {

void applyStylePreset(Weapon& weapon)
{
    if (weapon.style != WeaponStyle::Bow)
        weapon.projectile = {};
    if (weapon.style == WeaponStyle::Bow) {
        weapon.grip = Grip::TwoHanded;
        weapon.model = AssetPath("kit/bow.glb");
        weapon.ammo = Ammo::Arrows;
        weapon.magazine = 0;
        weapon.fireSound = AssetPath("kit/bow_release.ogg");
        weapon.readySound = AssetPath("kit/bow_draw.ogg");
    } else if (weapon.style == WeaponStyle::Melee) {
        weapon.model = AssetPath("kit/sword.glb");
        weapon.ammo = Ammo::None;
        weapon.magazine = 0;
        weapon.range = 1.8F;
        weapon.fireRate = 2;
        weapon.fireSound = AssetPath("kit/swing.ogg");
    } else if (weapon.style == WeaponStyle::Thrown) {
        weapon.model = weapon.projectile = AssetPath("kit/grenade.glb");
        weapon.ammo = Ammo::Grenades;
        weapon.magazine = 0;
        weapon.blastRadius = 4;
        weapon.projectileSpeed = 14;
        weapon.fireRate = 1.5F;
        weapon.fireSound = AssetPath("kit/swing.ogg");
        weapon.impactSound = AssetPath("kit/explosion.ogg");
    }
}

} // namespace

QStringList ammoNames()
{
    return {"none", "arrows", "bullets", "rounds", "shells", "grenades", "cells"};
}

PropertyTable<Weapon> Weapon::table()
{
    using Self = Weapon;
    return PropertyTable<Self>(kind, Text::tr("How a weapon behaves. An item makes it something to carry."))
        .presets(applyStylePreset)
        .choice("style", &Self::style, {"gun", "bow", "melee", "thrown"}, Text::tr("It also sets the defaults below."))
        .choice("grip", &Self::grip, {"one_handed", "two_handed"}, Text::tr("How it is carried."))
        .asset("model", &Self::model, Model::kind,
               Text::tr("In metres, with the grip at the origin, pointing along +Z."))
        .number("damage", &Self::damage, {0, 100000},
                Text::tr("Of one pellet, arrow or blow, or at the middle of a blast."))
        .number("scenery_damage", &Self::sceneryDamage, {0, 10000}, Text::tr("Multiplies the damage that voxels take."))
        .number("range", &Self::range, {0.1F, 2000, "m"},
                Text::tr("How far a shot goes, or the gap that a blow crosses."))
        .integer("pellets", &Self::pellets, {1, 64}, Text::tr("In one shot, each aimed by itself."))
        .number("blast_radius", &Self::blastRadius, {0, 20, "m"}, Text::tr("Above 0, it explodes where it ends."))
        .group(Text::tr("Firing"))
        .choice("fire_mode", &Self::fireMode, {"single", "burst", "automatic"},
                Text::tr("One shot for each press, a burst for each press, or for as long as fire is held."))
        .number("fire_rate", &Self::fireRate, {0.1F, 60, "/s"}, Text::tr("The most shots or blows in a second."))
        .integer("burst", &Self::burst, {2, 20}, Text::tr("The shots in a burst."))
        .number("draw_time", &Self::drawTime, {0.05F, 5, "s"}, Text::tr("A bow that is let go sooner does not shoot."))
        .choice("ammo", &Self::ammo, ammoNames(), Text::tr("What it uses up. With none it never runs out."))
        .integer("magazine", &Self::magazine, {0, 1000}, Text::tr("The shots between reloads; 0 needs no reloading."))
        .number("reload_time", &Self::reloadTime, {0.05F, 20, "s"}, Text::tr("For a whole magazine."))
        .group(Text::tr("Aim"))
        .number("accuracy", &Self::accuracy, {0, 1},
                Text::tr("At rest. 1 is exact; 0 scatters by a tenth of the aim distance."))
        .number("aim_distance", &Self::aimDistance, {1, 500, "m"}, Text::tr("Where the spreads below are measured."))
        .number("shot_spread", &Self::shotSpread, {0, 20, "m"}, Text::tr("What each shot adds."))
        .number("most_spread", &Self::mostSpread, {0, 50, "m"}, Text::tr("The most that sustained fire adds."))
        .number("recovery", &Self::recovery, {0.01F, 50, "m/s"}, Text::tr("How fast the spread closes again."))
        .number("move_spread", &Self::moveSpread, {0, 20, "m"}, Text::tr("What running adds."))
        .number("air_spread", &Self::airSpread, {0, 20, "m"}, Text::tr("What being in the air adds."))
        .number("crouch_factor", &Self::crouchFactor, {0, 1}, Text::tr("Multiplies the spread while crouched."))
        .number("aim_factor", &Self::aimFactor, {0, 1}, Text::tr("Multiplies the spread while aiming."))
        .group(Text::tr("Projectile"))
        .asset("projectile", &Self::projectile, Model::kind, Text::tr("What a bow or a thrown weapon sends flying."))
        .number("projectile_speed", &Self::projectileSpeed, {1, 300, "m/s"}, Text::tr("As it leaves."))
        .number("fuse", &Self::fuse, {0.1F, 20, "s"}, Text::tr("How long a thrown weapon bounces before it goes off."))
        .group(Text::tr("Look and sound"))
        .color("tracer_color", &Self::tracerColor, Text::tr("Of the streak that a shot leaves."))
        .asset("fire_sound", &Self::fireSound, Sound::kind, Text::tr("Each shot or swing."))
        .asset("ready_sound", &Self::readySound, Sound::kind, Text::tr("Reloading, or drawing a bow."))
        .asset("empty_sound", &Self::emptySound, Sound::kind, Text::tr("Firing with no ammunition."))
        .asset("impact_sound", &Self::impactSound, Sound::kind, Text::tr("Where a shot lands or explodes."));
}

} // namespace skerry
