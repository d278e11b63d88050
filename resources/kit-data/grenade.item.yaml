format: 1
name: Grenade
type: weapon
model: kit/grenade.glb
sound: kit/equip.ogg
weapon: kit/grenade.weapon.yaml
amount: 3
