#pragma once

#include "runtime/core/PropertyTable.h"

namespace skerry {

enum class WeaponStyle : uint8_t { Gun, Bow, Melee, Thrown };
enum class FireMode : uint8_t { Single, Burst, Automatic };
enum class Grip : uint8_t { OneHanded, TwoHanded };

enum class Ammo : uint8_t { None, Arrows, Bullets, Rounds, Shells, Grenades, Cells };
inline constexpr size_t ammoKinds = 7;
QStringList ammoNames();

struct Weapon {
    static constexpr auto kind = "weapon";

    WeaponStyle style = WeaponStyle::Gun;
    Grip grip = Grip::OneHanded;
    AssetPath model{"kit/pistol.glb"};
    float damage = 18;
    float sceneryDamage = 1;
    float range = 60;
    int pellets = 1;
    float blastRadius = 0;

    FireMode fireMode = FireMode::Single;
    float fireRate = 4;
    int burst = 3;
    float drawTime = 0.6F;
    Ammo ammo = Ammo::Bullets;
    int magazine = 12;
    float reloadTime = 1.2F;

    float accuracy = 0.9F;
    float aimDistance = 20;
    float shotSpread = 0.12F;
    float mostSpread = 1.5F;
    float recovery = 0.8F;
    float moveSpread = 0.3F;
    float airSpread = 0.6F;
    float crouchFactor = 0.7F;
    float aimFactor = 0.5F;

    AssetPath projectile{"kit/arrow.glb"};
    float projectileSpeed = 40;
    float fuse = 2;

    glm::vec3 tracerColor{1, 0.75F, 0.3F};
    AssetPath fireSound{"kit/pistol.ogg"};
    AssetPath readySound{"kit/reload.ogg"};
    AssetPath emptySound{"kit/empty.ogg"};
    AssetPath impactSound{"kit/impact.ogg"};

    /// The radius, at the aim distance, of the sphere that shots are picked from when at rest. An accuracy of 0 is a
    /// tenth of that distance.
    float baseInaccuracy() const { return (1 - accuracy) * aimDistance * 0.1F; }

    static PropertyTable<Weapon> table();
};

} // namespace skerry
