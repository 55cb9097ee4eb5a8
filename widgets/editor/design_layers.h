// What is drawn with the map that is being edited, and is none of its objects: the reference image, what the seed
// would add, the gaps that Problems names, and the survey.
#pragma once

#include "widgets/editor/level_survey.h"

namespace botscope {

class DesignLayers : public QObject {
    Q_OBJECT

public:
    explicit DesignLayers(Session& session, QObject* parent = nullptr);

    const LevelSurvey& survey() const { return survey_; }
    /// It is shown only where the map is shown alone.
    void chooseSurvey(LevelSurvey::Kind kind);
    void showPreview(bool shown);

    BackdropLayers layers() const;
    /// Of the preview's marker within reach, or else the survey's figures; empty if there is neither.
    QString describe(Vec2 place, double reach) const;

Q_SIGNALS:
    void changed();

private:
    bool isDesigning() const { return session_.view() == MapView::Alone && session_.showsMap(); }
    /// Surveys only while the result can be seen.
    void followView();

    Session& session_;
    LevelSurvey survey_;
    LevelSurvey::Kind chosen_ = LevelSurvey::Kind::None;
    bool wasDesigning_ = false;
    bool showsPreview_ = true;
};

} // namespace botscope
