#include "runtime/simulation/Recording.h"

#include "runtime/core/Files.h"
#include "runtime/core/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skerry {

namespace {

constexpr int recordingFormat = 1;

constexpr std::array axes{std::pair("move", &Actions::move), std::pair("look", &Actions::look)};

QByteArray jsonLine(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

glm::vec3 pointFrom(const QJsonValue& array)
{
    return {array[0].toDouble(), array[1].toDouble(), array[2].toDouble()};
}

QJsonObject toJson(const TickInput& input, int ticks)
{
    QJsonObject object{{"ticks", ticks}};
    for (const auto& [name, axis] : axes) {
        if (const glm::ivec2 value = input.actions.*axis; value != glm::ivec2(0))
            object[name] = QJsonArray{value.x, value.y};
    }
    static const QStringList buttons = buttonNames();
    for (int button = 0; button < buttons.size(); ++button) {
        if (input.actions.buttons.has(static_cast<Button>(button)))
            object[buttons[button]] = true;
    }
    if (input.actions.weapon != 0)
        object["weapon"] = input.actions.weapon;
    QJsonArray commands;
    for (const auto& [name, actor, position, text, entity, rotation] : input.commands) {
        commands.append(QJsonObject{{"name", name},
                                    {"actor", static_cast<qint64>(actor)},
                                    {"position", QJsonArray{position.x, position.y, position.z}},
                                    {"rotation", QJsonArray{rotation.x, rotation.y, rotation.z}},
                                    {"text", text},
                                    {"entity", entity.text()}});
    }
    if (!commands.isEmpty())
        object["commands"] = commands;
    return object;
}

TickInput inputFrom(const QJsonObject& object)
{
    TickInput input;
    for (const auto& [name, axis] : axes)
        input.actions.*axis = {object[name][0].toInt(), object[name][1].toInt()};
    static const QStringList buttons = buttonNames();
    for (int button = 0; button < buttons.size(); ++button)
        input.actions.buttons.set(static_cast<Button>(button), object[buttons[button]].toBool());
    input.actions.weapon = object["weapon"].toInt();
    const QJsonArray commands = object["commands"].toArray();
    for (const QJsonValue command : commands) {
        input.commands.push_back({command["name"].toString(), static_cast<ActorId>(command["actor"].toInteger()),
                                  pointFrom(command["position"]), command["text"].toString(),
                                  EntityId(command["entity"].toString()), pointFrom(command["rotation"])});
    }
    return input;
}

Result<Recording> readHeader(const QJsonObject& header, const QString& path)
{
    const int format = header["skerry_recording"].toInt();
    if (format > recordingFormat)
        return Error{Text::tr("This recording has format %1 and needs a newer Skerry.").arg(format), path, 1};
    bool hasSeed = false;
    Recording recording{header["level"].toString(), header["seed"].toString().toULongLong(&hasSeed)};
    if (format != recordingFormat || !hasSeed)
        return Error{Text::tr("This is not a Skerry recording."), path, 1};
    return recording;
}

/// Gives the cause if the line is wrong.
std::optional<QString> readLine(const QJsonObject& line, Recording& recording)
{
    const auto ticksSoFar = static_cast<int>(recording.inputs.size());
    if (line.contains("ticks")) {
        const int ticks = line["ticks"].toInt();
        if (ticks < 1 || ticks > Recording::mostTicks - ticksSoFar)
            return Text::tr("'ticks' must be at least 1, and a recording lasts 24 hours at most.");
        recording.inputs.insert(recording.inputs.end(), ticks, inputFrom(line));
    } else if (const auto hash = hashFromHex(line["hash"].toString())) {
        recording.hashes[ticksSoFar] = *hash;
    } else if (line["end"].toBool()) {
        recording.isCutShort = false;
    } else {
        return Text::tr("Expected a JSON object with 'ticks', 'hash' or 'end'.");
    }
    return std::nullopt;
}

} // namespace

Result<Recording> Recording::load(const QString& path)
{
    SKERRY_TRY(bytes, readFile(path, 256 * megabyte));
    return parse(bytes, path);
}

Result<Recording> Recording::parse(const QByteArray& bytes, const QString& path)
{
    const QByteArrayList lines = bytes.split('\n');
    SKERRY_TRY(recording, readHeader(QJsonDocument::fromJson(lines.first()).object(), path));
    recording.isCutShort = true;
    for (int i = 1; i < lines.size(); ++i) {
        const QJsonDocument line = QJsonDocument::fromJson(lines[i]);
        const bool isTornEnd = line.isNull() && i == lines.size() - 1;
        if (lines[i].trimmed().isEmpty() || isTornEnd)
            continue;
        if (const auto cause = readLine(line.object(), recording))
            return Error{*cause, path, i + 1};
    }
    return recording;
}

QByteArray Recording::toBytes() const
{
    QByteArray bytes = jsonLine({{"skerry_recording", recordingFormat},
                                 {"version", skerryVersion()},
                                 {"level", level},
                                 {"seed", QString::number(seed)}});
    const auto total = static_cast<int>(inputs.size());
    for (int tick = 0; tick <= total;) {
        if (const auto hash = hashes.find(tick); hash != hashes.end())
            bytes += jsonLine({{"hash", toHex(hash->second)}});
        if (tick == total)
            break;
        int end = tick + 1;
        while (end < total && inputs[end] == inputs[tick] && !hashes.contains(end))
            ++end;
        bytes += jsonLine(toJson(inputs[tick], end - tick));
        tick = end;
    }
    return bytes + jsonLine({{"end", true}});
}

} // namespace skerry
