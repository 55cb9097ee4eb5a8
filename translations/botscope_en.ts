<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
  <context>
    <name>Botscope</name>
    <message numerus="yes">
      <location filename="../app/window/file_commands.cpp" />
      <source>%Ln node type(s) added to the palette</source>
      <translation>
        <numerusform>%Ln node type added to the palette</numerusform>
        <numerusform>%Ln node types added to the palette</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/canvas/legend.cpp" />
      <source>and %n more</source>
      <translation>
        <numerusform>and %n more</numerusform>
        <numerusform>and %n more</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>%Ln object(s)</source>
      <translation>
        <numerusform>%Ln object</numerusform>
        <numerusform>%Ln objects</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>%Ln tile(s)</source>
      <translation>
        <numerusform>%Ln tile</numerusform>
        <numerusform>%Ln tiles</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>opens %Ln node(s)</source>
      <translation>
        <numerusform>opens %Ln node</numerusform>
        <numerusform>opens %Ln nodes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>finds a shorter way to %Ln node(s)</source>
      <translation>
        <numerusform>finds a shorter way to %Ln node</numerusform>
        <numerusform>finds a shorter way to %Ln nodes</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Hosting on %1. %n spectator(s).</source>
      <translation>
        <numerusform>Hosting on %1. %n spectator.</numerusform>
        <numerusform>Hosting on %1. %n spectators.</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%Ln match(es)</source>
      <translation>
        <numerusform>%Ln match</numerusform>
        <numerusform>%Ln matches</numerusform>
      </translation>
    </message>
  </context>
</TS>
