// Chooses what to export and how large, shows it, and hands it to a file or the clipboard.
#pragma once

#include "widgets/common/file_dialogs.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace botscope {

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    struct Subject {
        QString title;
        /// For the file, without an extension.
        QString name;
        /// Laid out for that size, or for one that suits it.
        std::function<Drawing(std::optional<QSize>)> draw;
        /// If given, it can be saved as numbered frames: laid out for the first size, magnified to the second.
        std::function<void(QSize, QSize, int every)> saveFrames;
    };

    /// `frames` tells which ticks numbered frames would be made of.
    ExportDialog(std::vector<Subject> subjects, const QString& frames, FileDialogs& dialogs);

private:
    const Subject& subject() const;
    QSize pixels() const;
    QSize layoutSize() const;
    Drawing drawing() const { return fitted(subject().draw(layoutSize()), pixels()); }
    void adoptSubject();
    void showPreview();
    void copy();

    std::vector<Subject> subjects_;
    FileDialogs& dialogs_;
    QComboBox* what_;
    QSpinBox* width_;
    QSpinBox* height_;
    QDoubleSpinBox* magnification_;
    QWidget* frames_;
    QLabel* preview_;
    QTimer settling_;
};

} // namespace botscope
