#include "widgets/tree_editor/declarations_dialog.h"

#include "core/tree_edit/tree_edits.h"
#include "core/tree_xml/tree_declarations.h"
#include "widgets/common/form_parts.h"
#include "widgets/common/qt_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace botscope {

DeclarationsDialog::DeclarationsDialog(TreeEditing& editing, QWidget* parent)
    : QDialog(parent), editing_(editing), enums_(new QPlainTextEdit), problem_(makeNote("declarationsProblem")) {
    setWindowTitle(tr("Enums and unknown controls"));
    resize(480, 480);
    const Declarations declared = declarationsIn(editing.draft().text);
    enums_->setObjectName("declaredEnums");
    enums_->setAccessibleName(tr("Enums"));
    enums_->setTabChangesFocus(true);
    for (const auto& [name, number] : declared.enums) {
        enums_->appendPlainText(toQtExactly(name + " = " + std::to_string(number)));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &DeclarationsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeHeading(tr("Enums")));
    layout->addWidget(
        makeNote("enumsHint", tr("The names that your scripts use for numbers, one a line, such as CALM = 1.")));
    layout->addWidget(enums_, 1);
    layout->addWidget(makeHeading(tr("What unknown controls and decorators act like")));
    layout->addWidget(scrolled(makeControls(declared)), 1);
    layout->addWidget(problem_);
    layout->addWidget(buttons);
}

QWidget* DeclarationsDialog::makeControls(const Declarations& declared) {
    std::map<std::string, std::string, std::less<>> types = declared.actsLike;
    for (const NodeEntry* entry : editing_.catalog().offered()) {
        if (entry->isParent() && entry->origin != NodeEntry::Origin::BuiltIn) {
            types.emplace(entry->type, "");
        }
    }
    auto* form = new QFormLayout(new QWidget);
    for (const auto& [type, like] : types) {
        QComboBox* choice = makeChoice(("like-" + type).c_str());
        choice->addItem(tr("Not known"));
        for (const std::string& known : imitableNodes()) {
            choice->addItem(toQt(known));
        }
        choice->setCurrentIndex(std::max(0, choice->findText(toQt(like))));
        choice->setAccessibleName(toQt(type));
        form->addRow(makeNote("controlType", toQt(type)), choice);
        likenesses_.emplace(type, choice);
    }
    if (types.empty()) {
        form->addRow(makeNote("noUnknownControls", tr("Botscope knows all the controls and decorators of this file.")));
    }
    return form->parentWidget();
}

Result<Declarations> DeclarationsDialog::declarations() const {
    Declarations declared;
    for (const QString& line : enums_->toPlainText().replace(u',', u'\n').split(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            RETURN_IF_FAILED(declareEnum(line.section(u'=', 0, 0).toStdString(),
                                         line.section(u'=', 1).trimmed().toStdString(), declared));
        }
    }
    for (const auto& [type, choice] : likenesses_) {
        if (choice->currentIndex() > 0) {
            RETURN_IF_FAILED(declareLikeness(type, choice->currentText().toStdString(), declared));
        }
    }
    return declared;
}

void DeclarationsDialog::accept() {
    const auto declared = declarations();
    if (!declared) {
        problem_->setText(capitalised(toQt(declared.error())));
    } else if (editing_.editFile(tr("Declare enums and controls"),
                                 [&](TreeText& text) { setDeclarations(text, *declared); })) {
        QDialog::accept();
    }
}

} // namespace botscope
