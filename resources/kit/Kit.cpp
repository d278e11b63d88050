#include "resources/kit/Kit.h"

#include "resources/kit/Characters.h"
#include "resources/kit/Gltf.h"
#include "resources/kit/Island.h"
#include "resources/kit/Props.h"
#include "resources/kit/Shingles.h"
#include "resources/kit/Sounds.h"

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
        const auto count = static_cast<sf_count_t>(samples.size());
        const bool complete = sf_write_float(stream, samples.data(), count) == count;
        // Most of a short sound is written while closing, which does not report a full disk; errno does.
        errno = 0;
        if (sf_close(stream) != 0 || !complete || errno == ENOSPC || errno == EFBIG || errno == EIO)
            failToWrite(path, "the sound was cut short");
        return true;
    });
}

} // namespace

void writeKit(const QString& folder)
{
    if (!QDir().mkpath(folder))
        failToWrite(folder, "the folder cannot be created");
    const QDir output(folder);

    saveModel(output, "hero", makeHero());
    saveModel(output, "villager", makeVillager());
    saveModel(output, "ghoul", makeGhoul());
    saveModel(output, "warden", makeWarden());
    saveModel(output, "house", makeHouse());
    saveModel(output, "tree", makeTree());
    saveModel(output, "pine", makePine());
    saveModel(output, "palm", makePalm());
    saveModel(output, "bush", makeBush());
    saveModel(output, "grass", makeGrass());
    saveModel(output, "rock", makeRock());
    saveModel(output, "fence", makeFence());
    saveModel(output, "well", makeWell());
    saveModel(output, "pillar", makePillar());
    saveModel(output, "key", makeKey());
    saveModel(output, "heart", makeHeart());
    saveImage(output.filePath(shinglesFile), makeShingles());
    saveImage(output.filePath("island.png"), makeIsland());
    for (const Sound& sound : makeSounds())
        saveSound(output.filePath(QString(sound.name) + ".ogg"), sound.samples);
}

} // namespace skerry::kit
