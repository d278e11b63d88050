format: 1
name: Grenade
type: weapon
model: kit/grenade.glb
icon: kit/grenade_icon.png
sound: kit/equip.ogg
weapon: kit/grenade.weapon.yaml
amount: 3
