// Chooses what to export and how large, shows it, and hands it to a file or the clipboard.
#pragma once

#include "widgets/common/file_dialogs.h"
#include "widgets/exporting/animation.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace botscope {

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    struct Look {
        /// What it is laid out for. Without one, a size that suits it.
        std::optional<QSize> size;
        Theme theme = Theme::Light;
        bool withCaption = false;
    };

    /// The ticks or other steps that a subject can be animated over.
    struct Steps {
        /// "Ticks".
        QString title;
        int first = 0;
        int last = 0;
        /// Those that are offered.
        int from = 0;
        int to = 0;
        /// At the usual speed.
        double perSecond = 1;
        double restSeconds = 0;
        std::function<Animation::Painter(const Look&)> painterFor;
    };

    struct Subject {
        QString title;
        /// For the file, without an extension.
        QString name;
        std::function<Drawing(const Look&)> draw;
        /// Whether it can be drawn in the dark theme too.
        bool hasThemes = false;
        /// What its caption tells; empty if it has none.
        QString captionTitle;
        std::optional<Steps> steps;
    };

    /// With `animating`, Enter saves an animation and not a picture.
    ExportDialog(std::vector<Subject> subjects, bool animating, FileDialogs& dialogs);

Q_SIGNALS:
    /// The user has chosen a file for it.
    void animationWanted(const botscope::Animation& animation, const botscope::Path& path);

private:
    QWidget* makeAnimationGroup();
    QWidget* makeButtons(bool animating);
    const Subject& subject() const;
    QSize pixels() const;
    Look look() const;
    Drawing drawing() const { return fitted(subject().draw(look()), pixels()); }
    Animation animation() const;
    void adoptSubject();
    void showPreview();
    void showLength();
    void copy();
    void saveAnimation(bool numbered);

    std::vector<Subject> subjects_;
    FileDialogs& dialogs_;
    QComboBox* what_;
    QSpinBox* width_;
    QSpinBox* height_;
    QDoubleSpinBox* magnification_;
    QCheckBox* dark_;
    QCheckBox* caption_;
    QLabel* stepsTitle_;
    QSpinBox* from_;
    QSpinBox* to_;
    QDoubleSpinBox* speed_;
    QSpinBox* every_;
    QLabel* length_;
    QPushButton* saveFilm_;
    QWidget* animationGroup_;
    QLabel* preview_;
    QTimer settling_;
};

} // namespace botscope
