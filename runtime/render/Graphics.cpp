#include "runtime/render/Graphics.h"

#include "runtime/core/Text.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace skerry {

void configureGraphics()
{
    // The default back end silently draws nothing for an OpenGL technique.
    qputenv("QT3D_RENDERER", "opengl");
    // It cuts each pass into a set of jobs for each thread, which for a few hundred draws costs more than it saves.
    qputenv("QT3D_MAX_THREAD_COUNT", "1");
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

Status checkDisplay()
{
    for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        if (!qEnvironmentVariableIsEmpty(variable))
            return {};
    }
    return Error{Text::tr("There is no display. Start this from a desktop, or under 'xvfb-run'.")};
}

Result<GraphicsDriver> findGraphicsDriver()
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    if (!context.create() || context.format().version() < std::pair(3, 3) || !context.makeCurrent(&surface))
        return Error{Text::tr("OpenGL 3.3 is not available. Install your graphics driver, or Mesa (libgl1-mesa-dri).")};
    const auto name = QString::fromLatin1(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
    context.doneCurrent();
    return GraphicsDriver{name, name.contains("llvmpipe") || name.contains("softpipe")};
}

} // namespace skerry
