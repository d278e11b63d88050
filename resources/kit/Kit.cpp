#include "resources/kit/Kit.h"

#include "resources/kit/Characters.h"
#include "resources/kit/Gltf.h"
#include "resources/kit/Icons.h"
#include "resources/kit/Island.h"
#include "resources/kit/Props.h"
#include "resources/kit/Shingles.h"
#include "resources/kit/Sounds.h"
#include "resources/kit/VoxelTiles.h"
#include "resources/kit/Weapons.h"

#include <QDir>
#include <QSaveFile>

#include <sndfile.h>

#include <cerrno>
#include <stdexcept>

namespace skerry::kit {
namespace {

[[noreturn]] void failToWrite(const QString& path, const QString& cause)
{
    throw std::runtime_error(QString("cannot write %1: %2").arg(path, cause).toStdString());
}

// A failed run leaves no half-written file for the build to take as finished.
template <typename Write>
void saveFile(const QString& path, Write write)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.commit())
        failToWrite(path, file.errorString());
}

void saveModel(const QDir& folder, const QString& name, const Model& model)
{
    const QByteArray bytes = encodeGlb(model, name);
    saveFile(folder.filePath(name + ".glb"), [&](QSaveFile& file) { return file.write(bytes) == bytes.size(); });
}

void saveImage(const QString& path, const QImage& image)
{
    saveFile(path, [&](QSaveFile& file) { return image.save(&file, "PNG"); });
}

void saveSound(const QString& path, const Samples& samples)
{
    saveFile(path, [&](QSaveFile& file) {
        SF_INFO format{};
        format.samplerate = sampleRate;
        format.channels = 1;
        format.format = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
        SNDFILE* stream = sf_open_fd(file.handle(), SFM_WRITE, &format, SF_FALSE);
        if (!stream)
            failToWrite(path, sf_strerror(nullptr));
        // In pieces, since the encoder keeps what it is handed on the stack.
        bool complete = true;
        for (sf_count_t done = 0; complete && done < std::ssize(samples); done += sampleRate) {
            const sf_count_t count = std::min<sf_count_t>(sampleRate, std::ssize(samples) - done);
            complete = sf_write_float(stream, samples.data() + done, count) == count;
        }
        // Most of a short sound is written while closing, which does not report a full disk; errno does.
        errno = 0;
        if (sf_close(stream) != 0 || !complete || errno == ENOSPC || errno == EFBIG || errno == EIO)
            failToWrite(path, "the sound was cut short");
        return true;
    });
}

struct KitModel {
    const char* name;
    Model (*make)();
};

std::vector<KitModel> worldModels()
{
    return {
        {"hero", makeHero},       {"guard", makeGuard},         {"archer", makeArcher},     {"villager", makeVillager},
        {"farmer", makeFarmer},   {"scavenger", makeScavenger}, {"ghoul", makeGhoul},       {"brute", makeBrute},
        {"imp", makeImp},         {"stalker", makeStalker},     {"warden", makeWarden},     {"house", makeHouse},
        {"cottage", makeCottage}, {"barn", makeBarn},           {"windmill", makeWindmill}, {"tree", makeTree},
        {"pine", makePine},       {"palm", makePalm},           {"bush", makeBush},         {"grass", makeGrass},
        {"rock", makeRock},       {"fence", makeFence},         {"well", makeWell},         {"pillar", makePillar},
        {"gate", makeGate},       {"flag", makeFlag},           {"crate", makeCrate},       {"barrel", makeBarrel},
        {"lantern", makeLantern}, {"arrow", makeArrow}};
}

// These get an icon too.
std::vector<KitModel> itemModels()
{
    return {{"sword", makeSword},   {"hammer", makeHammer},   {"bow", makeBow},          {"pistol", makePistol},
            {"rifle", makeRifle},   {"shotgun", makeShotgun}, {"grenade", makeGrenade},  {"key", makeKey},
            {"heart", makeHeart},   {"shield", makeShield},   {"ammo_box", makeAmmoBox}, {"quiver", makeQuiver},
            {"helmet", makeHelmet}, {"vest", makeVest},       {"boots", makeBoots}};
}

} // namespace

void writeKit(const QString& folder)
{
    if (!QDir().mkpath(folder))
        failToWrite(folder, "the folder cannot be created");
    const QDir output(folder);

    for (const auto& [name, make] : worldModels())
        saveModel(output, name, make());
    for (const auto& [name, make] : itemModels()) {
        const Model model = make();
        saveModel(output, name, model);
        saveImage(output.filePath(QString(name) + "_icon.png"), makeIcon(model));
    }
    saveImage(output.filePath(shinglesFile), makeShingles());
    saveImage(output.filePath("island.png"), makeIsland());
    saveImage(output.filePath("voxels.png"), makeVoxelTiles());
    for (const auto list :
         {characterSounds, weaponSounds, footstepSounds, interfaceSounds, ambienceSounds, musicSounds}) {
        for (const Sound& sound : list()) {
            Synth synth;
            sound.compose(synth);
            saveSound(output.filePath(QString(sound.name) + ".ogg"), synth.finish());
        }
    }
}

} // namespace skerry::kit
