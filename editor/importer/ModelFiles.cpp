#include "editor/importer/ModelFiles.h"

#include "runtime/core/Files.h"

#include <QUrl>

#include <assimp/MemoryIOWrapper.h>

#include <algorithm>

namespace skerry {

namespace {

/// The path as it is really spelt, where only letter case differs.
QString withTrueCase(const QDir& folder, const QString& relative)
{
    QStringList parts = relative.split('/');
    QString reached = folder.path();
    for (QString& part : parts) {
        if (!QFileInfo::exists(reached + '/' + part)) {
            for (const QString& entry : QDir(reached).entryList()) {
                if (entry.compare(part, Qt::CaseInsensitive) == 0)
                    part = entry;
            }
        }
        reached += '/' + part;
    }
    return parts.join('/');
}

/// Assimp silently skips a vertex that is indented, follows a byte-order mark, or has a number such as ".5".
QByteArray mendedObj(const QByteArray& text)
{
    QByteArray mended;
    for (const QByteArray& given : text.mid(text.startsWith("\xEF\xBB\xBF") ? 3 : 0).split('\n')) {
        QByteArray line = given.trimmed();
        if (line.startsWith('v'))
            line.replace('\t', ' ').replace(" .", " 0.").replace(" -.", " -0.");
        mended += line + '\n';
    }
    return mended;
}

} // namespace

ModelFiles::ModelFiles(const ModelImportJob& job)
    : m_modelPath(job.path), m_folder(QFileInfo(job.path).absoluteDir()), m_boundary(job.boundary), m_links(job.links),
      m_inputs{inputOf(job.path)}
{}

std::optional<QString> ModelFiles::find(const QString& name)
{
    if (name == QFileInfo(m_modelPath).fileName())
        return m_modelPath;
    for (QString spelling : {name, QUrl::fromPercentEncoding(name.toUtf8())}) {
        spelling = QDir::cleanPath(spelling.replace('\\', '/'));
        const QString fileName = spelling.section('/', -1);
        for (const ModelImportJob::Link& link : m_links) {
            if (link.name.compare(fileName, Qt::CaseInsensitive) == 0)
                return link.path;
        }
        const bool isAbsolute = spelling.startsWith('/') || spelling.contains(":/");
        for (const QString& candidate : {isAbsolute ? fileName : spelling, fileName, "textures/" + fileName}) {
            if (auto path = tryPath(withTrueCase(m_folder, candidate)))
                return path;
        }
    }
    return std::nullopt;
}

std::optional<QString> ModelFiles::tryPath(const QString& relative)
{
    const QString path = QDir::cleanPath(m_folder.filePath(relative));
    if (!m_boundary.isEmpty() && !path.startsWith(m_boundary + '/'))
        return std::nullopt;
    // A file that is not there is an input too: the import goes stale when it appears.
    if (std::ranges::find(m_inputs, relative, &ImportedAsset::Input::path) == m_inputs.end())
        m_inputs.push_back({relative, contentOf(path)});
    return QFileInfo(path).isFile() ? std::optional(path) : std::nullopt;
}

void ModelFiles::reportMissing(const QString& name)
{
    const QString fileName = QString(name).replace('\\', '/').section('/', -1);
    if (std::ranges::find(m_missing, fileName) == m_missing.end())
        m_missing.push_back(fileName);
}

bool ModelFileSystem::Exists(const char* name) const
{
    return m_files.find(QString::fromUtf8(name)).has_value();
}

Assimp::IOStream* ModelFileSystem::Open(const char* name, const char* mode)
{
    const auto path = m_files.find(QString::fromUtf8(name));
    if (!path) {
        m_files.reportMissing(QString::fromUtf8(name));
        return nullptr;
    }
    if (const auto text = path->endsWith(".obj", Qt::CaseInsensitive) ? readFile(*path) : Error{}) {
        const QByteArray& mended = m_mendedFiles.emplace_back(mendedObj(*text));
        return new Assimp::MemoryIOStream(reinterpret_cast<const uint8_t*>(mended.constData()), mended.size());
    }
    return DefaultIOSystem::Open(QFile::encodeName(*path).constData(), mode);
}

} // namespace skerry
