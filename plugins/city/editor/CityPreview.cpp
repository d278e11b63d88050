#include "plugins/city/editor/CityPreview.h"

#include "plugins/city/editor/PlanView.h"
#include "runtime/core/Text.h"

namespace skerry::city {

Preview makeCityPreview(const Workbench& /*bench*/, const Preview::Edit& /*edit*/)
{
    auto* view = new PlanView;
    view->setObjectName("city preview");
    view->setFixedHeight(220);
    view->setToolTip(Text::tr("The City Lots tool opens the City dock, which has sliders and works on single lots."));
    return {view, [view](const Fields& fields) {
                const City city = tableOf<City>().read(fields);
                if (const auto plan = planCity(city))
                    view->setContent({*plan, {}, city.lots});
                else
                    view->setContent({view->content().plan, plan.error().message});
            }};
}

} // namespace skerry::city
