<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-origin>Model-translated, and not reviewed by a native speaker.</extra-origin>
  <context>
    <name>Botscope</name>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Select</source>
      <translation>&amp;Auswählen</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Edit c&amp;orners</source>
      <translation>&amp;Ecken bearbeiten</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Edit doors</source>
      <translation>Türen bearbeiten</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;House</source>
      <translation>&amp;Haus</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Rectangular obstacle</source>
      <translation>&amp;Rechteckiges Hindernis</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Polygonal obstacle</source>
      <translation>&amp;Polygonales Hindernis</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>The world's &amp;bounds</source>
      <translation>&amp;Weltgrenzen</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Sp&amp;awn</source>
      <translation>&amp;Spawn</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Domination point</source>
      <translation>&amp;Domination-Punkt</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Res&amp;upply point</source>
      <translation>&amp;Nachschubpunkt</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Checkpoint</source>
      <translation>&amp;Checkpoint</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Item</source>
      <translation>&amp;Item</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Enemy</source>
      <translation>&amp;Gegner</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Mar&amp;ker for trees</source>
      <translation>Mar&amp;ker für Bäume</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Measure</source>
      <translation>&amp;Messen</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Ask what the agent sees</source>
      <translation>Fragen, was der Agent sieht</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Pa&amp;th probe</source>
      <translation>P&amp;fadsonde</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>This run has no others</source>
      <translation>Dieser Lauf hat keine weiteren</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Navmesh</source>
      <translation>&amp;Navmesh</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Path</source>
      <translation>&amp;Pfad</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Steering forces</source>
      <translation>&amp;Steering-Kräfte</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Ruled-out &amp;velocities</source>
      <translation>Ausgeschlossene Gesch&amp;windigkeiten</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>What the agent &amp;remembers</source>
      <translation>&amp;Gedächtnis des Agenten</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Other &amp;layers</source>
      <translation>Weitere &amp;Ebenen</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Grid</source>
      <translation>&amp;Raster</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Candidates of choices</source>
      <translation>&amp;Kandidaten der Auswahl</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Na&amp;mes of agents</source>
      <translation>Na&amp;men der Agenten</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Show the &amp;whole map</source>
      <translation>Ganze &amp;Karte zeigen</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Follow the agent</source>
      <translation>Dem Agenten &amp;folgen</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Zoom &amp;in</source>
      <translation>&amp;Vergrößern</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Zoom &amp;out</source>
      <translation>Verk&amp;leinern</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Type a command, and press Enter</source>
      <translation>Befehl eingeben und Eingabe drücken</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Shortcuts in this workspace</source>
      <translation>Tastenkürzel in diesem Arbeitsbereich</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Commands</source>
      <translation>Befehle</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Command</source>
      <translation>Befehl</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Menu</source>
      <translation>Menü</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Shortcut</source>
      <translation>Kürzel</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>Compare</source>
      <translation>Vergleich</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>What if</source>
      <translation>Was wäre, wenn</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>Avert</source>
      <translation>Abwenden</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>Difference</source>
      <translation>Unterschied</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>&amp;Compare</source>
      <translation>Verg&amp;leichen</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>Go to the first &amp;difference</source>
      <translation>Zum ersten &amp;Unterschied</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>What would have &amp;saved this agent?</source>
      <translation>Was hätte diesen Agenten &amp;gerettet?</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Debug</source>
      <translation>Debuggen</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Timeline</source>
      <translation>Zeitleiste</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Agent</source>
      <translation>Agent</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>List</source>
      <translation>Liste</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Events</source>
      <translation>Ereignisse</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Find</source>
      <translation>Finden</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Why</source>
      <translation>Warum</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Tree</source>
      <translation>Baum</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>States</source>
      <translation>Zustände</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Findings</source>
      <translation>Befunde</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Network</source>
      <translation>Netzwerk</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Game</source>
      <translation>Spiel</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Program</source>
      <translation>Programm</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Run</source>
      <translation>Lauf</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>&amp;Go to</source>
      <translation>&amp;Gehe zu</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Find and pause</source>
      <translation>Finden und pausieren</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>&amp;Tree</source>
      <translation>Bau&amp;m</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Design</source>
      <translation>Entwurf</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>&amp;Preview of what the seed adds</source>
      <translation>&amp;Vorschau dessen, was der Seed ergänzt</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Shows faintly what a run would place from its seed, because the map lacks it</source>
      <translation>Zeigt blass, was ein Lauf aus seinem Seed platzieren würde, weil es der Karte fehlt</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Make the preview &amp;real</source>
      <translation>Vorschau ü&amp;bernehmen</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>All of it</source>
      <translation>Alles</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>%1 (%L2)</source>
      <translation>%1 (%L2)</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Make real</source>
      <translation>Übernehmen</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Adds it to the map, where you can edit it</source>
      <translation>Fügt es der Karte hinzu, wo Sie es bearbeiten können</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>What can be &amp;seen from the pointer</source>
      <translation>Was vom Zeiger aus zu &amp;sehen ist</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Sight</source>
      <translation>Sicht</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>How &amp;exposed each place is</source>
      <translation>Wie &amp;einsehbar jeder Ort ist</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Exposure</source>
      <translation>Einsehbarkeit</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Which team gets there &amp;first</source>
      <translation>Welches Team &amp;zuerst dort ist</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Who is first</source>
      <translation>Wer zuerst</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>&amp;Is it fair?</source>
      <translation>&amp;Ist sie fair?</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Plays the map against itself many times. It takes a game of two teams</source>
      <translation>Spielt die Karte viele Male gegen sich selbst. Das braucht ein Spiel mit zwei Teams</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Play the &amp;map</source>
      <translation>&amp;Karte spielen</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Play</source>
      <comment>the map</comment>
      <translation>Spielen</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Plays the map as it is now, in Debug</source>
      <translation>Spielt die Karte, wie sie jetzt ist, unter „Debuggen“</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Undo</source>
      <translation>&amp;Rückgängig</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Undone in the map: %1</source>
      <translation>In der Karte rückgängig gemacht: %1</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Redo</source>
      <translation>&amp;Wiederholen</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Redone in the map: %1</source>
      <translation>In der Karte wiederholt: %1</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Undo: %1</source>
      <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Redo: %1</source>
      <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Cu&amp;t</source>
      <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Copy</source>
      <translation>&amp;Kopieren</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Paste</source>
      <translation>&amp;Einfügen</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>D&amp;uplicate</source>
      <translation>&amp;Duplizieren</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Delete</source>
      <translation>&amp;Löschen</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Select &amp;all</source>
      <translation>Alles a&amp;uswählen</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Select &amp;none</source>
      <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Hide</source>
      <translation>Aus&amp;blenden</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Lock</source>
      <translation>&amp;Sperren</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Sho&amp;w and unlock all</source>
      <translation>Alles e&amp;inblenden und entsperren</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Arran&amp;ge</source>
      <translation>An&amp;ordnen</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align left edges</source>
      <translation>Linke Kanten ausrichten</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align middles in a column</source>
      <translation>Mitten in einer Spalte ausrichten</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align right edges</source>
      <translation>Rechte Kanten ausrichten</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align top edges</source>
      <translation>Obere Kanten ausrichten</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align middles in a row</source>
      <translation>Mitten in einer Reihe ausrichten</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align bottom edges</source>
      <translation>Untere Kanten ausrichten</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Distribute from left to right</source>
      <translation>Von links nach rechts verteilen</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Distribute from top to bottom</source>
      <translation>Von oben nach unten verteilen</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Flip left and right</source>
      <translation>Links und rechts spiegeln</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Flip top and bottom</source>
      <translation>Oben und unten spiegeln</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Snap to the grid</source>
      <translation>A&amp;m Raster einrasten</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>The grid's step</source>
      <translation>Rasterweite</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>%1 m</source>
      <translation>%1 m</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>S&amp;ymmetry</source>
      <translation>S&amp;ymmetrie</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Give the selection its &amp;twins</source>
      <translation>Auswahl um ihre &amp;Zwillinge ergänzen</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Symmetry: %1</source>
      <translation>Symmetrie: %1</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Edit</source>
      <translation>Bearbeiten</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Objects</source>
      <translation>Objekte</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Map</source>
      <translation>Karte</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Image</source>
      <translation>Bild</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Properties</source>
      <translation>Eigenschaften</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Problems</source>
      <translation>Probleme</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>&amp;Edit</source>
      <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>&amp;Design</source>
      <translation>Ent&amp;wurf</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>&amp;Trace a reference image…</source>
      <translation>Ein Vorlagebild &amp;nachzeichnen…</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Problems (%1)</source>
      <translation>Probleme (%1)</translation>
    </message>
    <message>
      <location filename="../app/window/experiment_workspace.h" />
      <source>Experiment</source>
      <translation>Experiment</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the world</source>
      <translation>Welt exportieren</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the charts</source>
      <translation>Diagramme exportieren</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>%1-charts</source>
      <translation>%1-diagramme</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the tree</source>
      <translation>Baum exportieren</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>%1-tree</source>
      <translation>%1-baum</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Save &amp;recording…</source>
      <translation>&amp;Aufzeichnung speichern…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>E&amp;xport an image…</source>
      <translation>Bild e&amp;xportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export an animation…</source>
      <translation>Animation exportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export a re&amp;port…</source>
      <translation>Beri&amp;cht exportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export &amp;world…</source>
      <translation>&amp;Welt exportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export &amp;charts…</source>
      <translation>&amp;Diagramme exportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export &amp;tree…</source>
      <translation>Bau&amp;m exportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export chart &amp;data…</source>
      <translation>D&amp;iagrammdaten exportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Drawing the pictures…</source>
      <translation>Die Bilder werden gezeichnet…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export a report</source>
      <translation>Bericht exportieren</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>%1-report</source>
      <translation>%1-Bericht</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Web page</source>
      <translation>Webseite</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Reading the run…</source>
      <translation>Der Lauf wird gelesen…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the charts' data</source>
      <translation>Diagrammdaten exportieren</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>CSV table</source>
      <translation>CSV-Tabelle</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>Ticks</source>
      <translation>Ticks</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The whole world</source>
      <translation>Die ganze Welt</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The world as it is shown</source>
      <translation>Die Welt wie angezeigt</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>%1-world</source>
      <translation>%1-welt</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>Why, as a caption</source>
      <translation>Das Warum als Bildunterschrift</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The search, on the whole map</source>
      <translation>Die Suche, auf der ganzen Karte</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The search as it is shown</source>
      <translation>Die Suche, wie sie gezeigt wird</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>%1-search</source>
      <translation>%1-Suche</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>Each step's sentence, as a caption</source>
      <translation>Der Satz jedes Schritts als Bildunterschrift</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>Steps</source>
      <translation>Schritte</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The charts</source>
      <translation>Die Diagramme</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The tree</source>
      <translation>Der Baum</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The whole window</source>
      <translation>Das ganze Fenster</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>%1-window</source>
      <translation>%1-fenster</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Botscope map</source>
      <translation>Botscope-Karte</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;File</source>
      <translation>&amp;Datei</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Opening was cancelled, because you went on with what is on show.</source>
      <translation>Das Öffnen wurde abgebrochen, weil Sie mit dem Angezeigten weitergearbeitet haben.</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>New random &amp;world…</source>
      <translation>Neue Zufalls&amp;welt…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;New map…</source>
      <translation>&amp;Neue Karte…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>New w&amp;indow</source>
      <translation>Neues Fens&amp;ter</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;Open…</source>
      <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Tutorial: find the fault</source>
      <translation>Tutorial: den Fehler finden</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Reco&amp;ver unsaved work…</source>
      <translation>Ungespeicherte Arbeit wieder&amp;herstellen…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Load a plu&amp;gin…</source>
      <translation>Plu&amp;gin laden…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;Save map</source>
      <translation>Karte &amp;speichern</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Save map &amp;as…</source>
      <translation>Karte speichern &amp;unter…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Export map for Ti&amp;led…</source>
      <translation>&amp;Karte für Tiled exportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Open sa&amp;mple</source>
      <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Open an interrupted r&amp;un</source>
      <translation>Unterbr&amp;ochenen Lauf öffnen</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1, %2</source>
      <translation>%1, %2</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>The world could not be generated.</source>
      <translation>Die Welt konnte nicht generiert werden.</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Maps, trees, recordings, logs and results (%1)</source>
      <translation>Karten, Bäume, Aufzeichnungen, Logs und Ergebnisse (%1)</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1 could not be opened.</source>
      <translation>%1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>a map, a tree, a log or a recording</source>
      <translation>eine Karte, ein Baum, ein Log oder eine Aufzeichnung</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1 could not be imported.</source>
      <translation>%1 konnte nicht importiert werden.</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Load a plugin, and so run its code</source>
      <translation>Plugin laden und damit seinen Code ausführen</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Plugins (%1)</source>
      <translation>Plugins (%1)</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>The plugin could not be loaded.</source>
      <translation>Das Plugin konnte nicht geladen werden.</translation>
    </message>
    <message numerus="yes">
      <location filename="../app/window/file_commands.cpp" />
      <source>%Ln node type(s) added to the palette</source>
      <translation>
        <numerusform>%Ln Knotentyp zur Palette hinzugefügt</numerusform>
        <numerusform>%Ln Knotentypen zur Palette hinzugefügt</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Export the map</source>
      <translation>Karte exportieren</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1-export</source>
      <translation>%1-export</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Tiled map</source>
      <translation>Tiled-Karte</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;Manual</source>
      <translation>&amp;Handbuch</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Tutorial: debug a live game</source>
      <translation>Tutorial: ein laufendes Spiel untersuchen</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Tutorial</source>
      <translation>Tutorial</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Manual</source>
      <translation>Handbuch</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Find a &amp;command…</source>
      <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;Shortcuts…</source>
      <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>The &amp;tutorial's text</source>
      <translation>Text des T&amp;utorials</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;About Botscope</source>
      <translation>Über B&amp;otscope</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>About Botscope</source>
      <translation>Über Botscope</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Botscope %1

A map editor and time-travel debugger for 2D game AI.

The source is under the MIT licence. This program uses QCustomPlot, and is therefore distributed under the GNU GPL, version 3 or later.</source>
      <translation>Botscope %1

Ein Karteneditor und Time-Travel-Debugger für die KI von 2D-Spielen.

Der Quellcode steht unter der MIT-Lizenz. Dieses Programm verwendet QCustomPlot und wird daher unter der GNU GPL, Version 3 oder später, verbreitet.</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;Language</source>
      <translation>Spra&amp;che</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>The system's</source>
      <translation>Systemsprache</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>%1 (model-translated)</source>
      <translation>%1 (modellübersetzt)</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Language</source>
      <translation>Sprache</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>The language changes when Botscope is next started.</source>
      <translation>Die Sprache wechselt beim nächsten Start von Botscope.</translation>
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Opening the file, or setting the run up</source>
      <translation>Die Datei wird geöffnet oder der Lauf vorbereitet</translation>
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>x %1   z %2</source>
      <translation>x %1   z %2</translation>
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>x %1   y %2</source>
      <translation>x %1   y %2</translation>
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>The size of the recording on disk</source>
      <translation>Größe der Aufzeichnung auf dem Datenträger</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;Help</source>
      <translation>&amp;Hilfe</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;Quit</source>
      <translation>&amp;Beenden</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;View</source>
      <translation>&amp;Ansicht</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>P&amp;anels</source>
      <translation>P&amp;anels</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;Reset the layout</source>
      <translation>Layout &amp;zurücksetzen</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;Dark theme</source>
      <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;Run</source>
      <translation>&amp;Lauf</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Navigate</source>
      <translation>Navigation</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Show the search &amp;behind this path</source>
      <translation>Suche &amp;hinter diesem Pfad zeigen</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>&amp;Remove the probe</source>
      <translation>Sonde &amp;entfernen</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Export the search for &amp;Posthoc…</source>
      <translation>Suche für &amp;Posthoc exportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Navmesh</source>
      <translation>Navmesh</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Search</source>
      <translation>Suche</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>&amp;Search</source>
      <translation>&amp;Suche</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Export the search</source>
      <translation>Suche exportieren</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>search</source>
      <translation>suche</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Posthoc trace</source>
      <translation>Posthoc-Trace</translation>
    </message>
    <message>
      <location filename="../app/window/recent_files.cpp" />
      <source>Open &amp;recent</source>
      <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
      <location filename="../app/window/recent_files.cpp" />
      <source>&amp;Clear the list</source>
      <translation>Liste &amp;leeren</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Draw a map, run it, rewind to the moment that a bot did something odd, and read why.</source>
      <translation>Zeichnen Sie eine Karte, lassen Sie sie laufen, spulen Sie zu dem Moment zurück, in dem ein Bot etwas Seltsames tat, und lesen Sie, warum.</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Samples</source>
      <translation>Beispiele</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Begin</source>
      <translation>Loslegen</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Learn</source>
      <translation>Lernen</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Recent files</source>
      <translation>Letzte Dateien</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>New here? It takes five minutes: find out why a survivor starves with food in its pocket, and prove your fix.</source>
      <translation>Neu hier? Es dauert fünf Minuten: Finden Sie heraus, warum ein Überlebender mit Nahrung in der Tasche verhungert, und beweisen Sie, dass Ihre Korrektur wirkt.</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>The files that you open or save are listed here. You can also drop one on the window.</source>
      <translation>Hier stehen die Dateien, die Sie öffnen oder speichern. Sie können auch eine auf das Fenster ziehen.</translation>
    </message>
    <message>
      <location filename="../app/window/start_workspace.h" />
      <source>Start page</source>
      <translation>Startseite</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Previous decision</source>
      <translation>Vorige Entscheidung</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Next decision</source>
      <translation>Nächste Entscheidung</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Previous event</source>
      <translation>Voriges Ereignis</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Next event</source>
      <translation>Nächstes Ereignis</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Previous bookmark or change</source>
      <translation>Voriges Lesezeichen oder vorige Änderung</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Next bookmark or change</source>
      <translation>Nächstes Lesezeichen oder nächste Änderung</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Book&amp;mark this frame…</source>
      <translation>&amp;Lesezeichen für diesen Frame…</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>There is none in that direction.</source>
      <translation>In dieser Richtung kommt nichts mehr.</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Bookmark at tick %1</source>
      <translation>Lesezeichen bei Tick %1</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Remove</source>
      <translation>Entfernen</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>&amp;Note</source>
      <translation>&amp;Notiz</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>The bookmark is not in the file yet (%1). Save the recording to keep it.</source>
      <translation>Das Lesezeichen steht noch nicht in der Datei (%1). Speichern Sie die Aufzeichnung, um es zu behalten.</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>&amp;Trails</source>
      <translation>S&amp;puren</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>Trails reach &amp;back</source>
      <translation>Spuren reichen &amp;zurück</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>5 seconds</source>
      <translation>5 Sekunden</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>30 seconds</source>
      <translation>30 Sekunden</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>2 minutes</source>
      <translation>2 Minuten</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>To the start of the run</source>
      <translation>Bis zum Anfang des Laufs</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>Over the range that is selected in the timeline</source>
      <translation>Über den in der Zeitleiste gewählten Bereich</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>Another time…</source>
      <translation>Eine andere Dauer…</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>For all agents, if there are up to %1</source>
      <translation>Für alle Agenten, wenn es bis zu %1 sind</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>Trails</source>
      <translation>Spuren</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>Seconds back from the cursor</source>
      <translation>Sekunden vor dem Cursor</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Behavior tree</source>
      <translation>Behavior Tree</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>The tree could not be recovered.</source>
      <translation>Der Baum konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Load node types</source>
      <translation>Knotentypen laden</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Behavior trees and their models (*.xml *.btproj)</source>
      <translation>Verhaltensbäume und ihre Modelle (*.xml *.btproj)</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>No node types were loaded from %1.</source>
      <translation>Aus %1 wurden keine Knotentypen geladen.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>it has no &lt;TreeNodesModel&gt;</source>
      <translation>die Datei hat kein &lt;TreeNodesModel&gt;</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Export the leaves of %1</source>
      <translation>Blätter von %1 exportieren</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>%1-leaves</source>
      <translation>%1-blaetter</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Node models</source>
      <translation>Knotenmodelle</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>Dry run, with mocked leaves…</source>
      <translation>Probelauf mit gemockten Blättern…</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>Give this tree to the selected agent's team, from the shown frame</source>
      <translation>Diesen Baum ab dem gezeigten Frame dem Team des ausgewählten Agenten geben</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>A tree that is empty cannot be run.</source>
      <translation>Ein leerer Baum kann nicht ausgeführt werden.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>The run does not use this tree. F5 gives it to the selected agent's team; F6 dry-runs it.</source>
      <translation>Der Lauf verwendet diesen Baum nicht. F5 gibt ihn dem Team des ausgewählten Agenten; F6 startet einen Probelauf.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>Edits apply to the run at once. It stands at tick %1.</source>
      <translation>Änderungen wirken sofort auf den Lauf. Er steht bei Tick %1.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>%1 The action of %2 is %3.</source>
      <translation>%1 Die Aktion von %2 ist %3.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Trees</source>
      <translation>Bäume</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Open a copy of a s&amp;hipped tree</source>
      <translation>Kopie eines mitgeliefe&amp;rten Baums öffnen</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>&amp;Node</source>
      <translation>&amp;Knoten</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>New tree &amp;file</source>
      <translation>N&amp;eue Baumdatei</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Recover an unsaved tree…</source>
      <translation>Ungespeicherten Baum wiederherstellen…</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>&amp;Save tree</source>
      <translation>Baum &amp;speichern</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Save tree &amp;as…</source>
      <translation>Baum speichern &amp;unter…</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Export a &amp;picture of this tree…</source>
      <translation>Bild dieses Baums e&amp;xportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>&amp;Load node types from a file…</source>
      <translation>Knotentypen aus Datei &amp;laden…</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Export the game's leaves for &amp;Groot2…</source>
      <translation>Blätter des Spiels für &amp;Groot2 exportieren…</translation>
    </message>
    <message>
      <location filename="../app/window/window_title.cpp" />
      <source>%1[*] – Botscope</source>
      <translation>%1[*] – Botscope</translation>
    </message>
    <message>
      <location filename="../app/window/world_page.cpp" />
      <source>&amp;Tools</source>
      <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
      <location filename="../app/window/world_page.cpp" />
      <source>Tools</source>
      <translation>Werkzeuge</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>slowed for %1</source>
      <translation>bremste für %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>stepped aside for %1</source>
      <translation>wich %1 aus</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>gave way to %1</source>
      <translation>ließ %1 den Vortritt</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>is pushing past %1, after being held up</source>
      <translation>drängt sich nach einigem Warten an %1 vorbei</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>was pushed by %1</source>
      <translation>wurde von %1 geschoben</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>stopped behind %1, as near to their common goal as it can get</source>
      <translation>hielt hinter %1, so nah am gemeinsamen Ziel wie möglich</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>kept clear of %1</source>
      <translation>hielt Abstand zu %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>it lost sight of %1: %2</source>
      <translation>er hat %1 aus den Augen verloren: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>it lost %1: %2</source>
      <translation>er hat %1 verloren: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>several agents are called "%1"; give a number, such as %2 or %3</source>
      <translation>mehrere Agenten heißen "%1"; geben Sie eine Nummer an, etwa %2 oder %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>there is no agent "%1"</source>
      <translation>es gibt keinen Agenten "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>there is no agent in this run</source>
      <translation>in diesem Lauf gibt es keinen Agenten</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>there is no agent %1; the agents are numbered %2 to %3</source>
      <translation>es gibt keinen Agenten %1; die Agenten haben die Nummern %2 bis %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>%1 is away at tick %2; it first comes at tick %3, and is last there at %4</source>
      <translation>%1 ist bei Tick %2 fort; zuerst da bei Tick %3, zuletzt bei %4</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>%1 is not there at tick %2; it is there from tick %3 to %4</source>
      <translation>%1 ist bei Tick %2 nicht da, sondern von Tick %3 bis %4</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no question "%1"</source>
      <translation>es gibt keine Abfrage "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>the bracket or the quotes after "%1" are not closed</source>
      <translation>die Klammer oder die Anführungszeichen nach "%1" sind nicht geschlossen</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no event "%1"; there are %2</source>
      <translation>es gibt kein Ereignis "%1"; es gibt %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>the log has no event "%1"</source>
      <translation>das Log hat kein Ereignis "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no point "%1"</source>
      <translation>es gibt keinen Punkt "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>no Utility has an option "%1"</source>
      <translation>kein Utility hat eine Option "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no node, state or option "%1"</source>
      <translation>es gibt keinen Knoten, keinen Zustand und keine Option "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no node "%1"</source>
      <translation>es gibt keinen Knoten "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>"%1" is recorded only for a tree that reads it</source>
      <translation>"%1" wird nur für einen Baum aufgezeichnet, der es liest</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no key "%1"</source>
      <translation>es gibt keinen Schlüssel "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>a condition changes nothing; compare with ==</source>
      <translation>eine Bedingung ändert nichts; vergleichen Sie mit ==</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1: %2 against %3</source>
      <translation>%1: %2 gegenüber %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>not set</source>
      <translation>nicht gesetzt</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>none</source>
      <translation>keine</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>state</source>
      <translation>Zustand</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>action</source>
      <translation>Aktion</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1. In the first, %2: %3</source>
      <translation>%1. Im ersten, %2: %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1. In the second, %2: %3</source>
      <translation>%1. Im zweiten, %2: %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>a thing</source>
      <translation>ein Objekt</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>position</source>
      <translation>Position</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>heading</source>
      <translation>Blickrichtung</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1 is in another state</source>
      <translation>%1 ist in einem anderen Zustand</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1 carries other things</source>
      <translation>%1 trägt andere Dinge</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1 is in only one of them</source>
      <translation>%1 kommt nur in einem der beiden vor</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>an event differs: %1</source>
      <translation>ein Ereignis unterscheidet sich: %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1, at tick %2</source>
      <translation>%1, in Tick %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>they are of different games</source>
      <translation>sie stammen aus verschiedenen Spielen</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>a spectator's positions are rounded and interpolated</source>
      <translation>die Positionen eines Zuschauers sind gerundet und interpoliert</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>seed</source>
      <translation>Seed</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>two versions of the tree %1</source>
      <translation>zwei Versionen des Baums %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>tree</source>
      <translation>Baum</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>the maps differ</source>
      <translation>die Karten unterscheiden sich</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>agents</source>
      <translation>Agenten</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1, on the way to %2</source>
      <translation>%1, auf dem Weg zu %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Stuck</source>
      <translation>Steckt fest</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Dithering</source>
      <translation>Unentschlossen</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Failing path</source>
      <translation>Pfad scheitert</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Unused item</source>
      <translation>Ungenutztes Item</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Never runs</source>
      <translation>Läuft nie</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Frame spike</source>
      <translation>Frame-Spike</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Fault</source>
      <translation>Laufzeitfehler</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Jam</source>
      <translation>Stau</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 dies with something that could have helped: %2</source>
      <translation>%1 stirbt mit etwas, das hätte helfen können: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Tick %1 takes %2 ms, more than a frame at %3 Hz</source>
      <translation>Tick %1 dauert %2 ms, länger als ein Frame bei %3 Hz</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 gets nowhere for %2 s in %3</source>
      <translation>%1 kommt in %3 für %2 s nicht voran</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 stands for %2 s, and its tree finds no action</source>
      <translation>%1 steht %2 s lang still, und sein Baum findet keine Aktion</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 switches between %2 and %3, %4 times in %5 s</source>
      <translation>%1 wechselt zwischen %2 und %3, %4-mal in %5 s</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1: %2 starts %3 times in %4 s, and is cut short each time</source>
      <translation>%1: %2 beginnt %3-mal in %4 s und wird jedes Mal abgebrochen</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 finds no path in %2, %3 times in %4 s</source>
      <translation>%1 findet in %2 keinen Pfad, %3-mal in %4 s</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 has a position that is not a number: %2</source>
      <translation>%1 hat eine Position, die keine Zahl ist: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 never runs</source>
      <translation>%1 läuft nie</translation>
    </message>
    <message>
      <location filename="../core/analysis/jams.cpp" />
      <source>%1 is held up by %2 for %3 s, near %4</source>
      <translation>%1 wird bei %4 für %3 s von %2 aufgehalten</translation>
    </message>
    <message>
      <location filename="../core/analysis/jams.cpp" />
      <source>%2 agents, first %1, are jammed for %3 s, near %4</source>
      <translation>%2 Agenten, zuerst %1, stehen bei %4 für %3 s im Stau</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>No decision: the log gives this agent no tree, no state and no choice</source>
      <translation>Keine Entscheidung: Das Log gibt diesem Agenten weder Baum noch Zustand noch Wahl</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>No action: no option has won</source>
      <translation>Keine Aktion: Keine Option hat gewonnen</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>%1, since tick %2 (after %3)</source>
      <translation>%1, seit Tick %2 (nach %3)</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>%1, since tick %2</source>
      <translation>%1, seit Tick %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>the machine is in %1 already</source>
      <translation>der Automat ist bereits in %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>it stays in %1; the log does not say what a change to %2 needs</source>
      <translation>er bleibt in %1; das Log sagt nicht, was ein Wechsel zu %2 braucht</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>it is in %1, and the log shows changes to %2 only from %3</source>
      <translation>er ist in %1, und das Log zeigt Wechsel zu %2 nur aus %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>%1; %2</source>
      <translation>%1; %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>In %1 since tick %2</source>
      <translation>In %1 seit Tick %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>In %1 since tick %2, from %3</source>
      <translation>In %1 seit Tick %2, aus %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is outside the map</source>
      <translation>es liegt außerhalb der Karte</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is behind a wall of %1</source>
      <translation>es ist hinter einer Wand von %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is behind %1</source>
      <translation>es ist hinter %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>%1, and would be clear of walls %2 m to the side</source>
      <translation>%1, und wäre %2 m weiter seitlich nicht verdeckt</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is too far: %1 m away, %2 m beyond the range of %3</source>
      <translation>es ist zu weit weg: %1 m entfernt, %2 m jenseits der Reichweite von %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is outside the cone: %1° from where the agent faces, %2° beyond the edge at %3°</source>
      <translation>es ist außerhalb des Kegels: %1° neben der Blickrichtung, %2° jenseits des Rands bei %3°</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is %1 m away, %2 m within the range of %3 and %4° within the cone, and no wall is in the way</source>
      <translation>es ist %1 m entfernt, %2 m innerhalb der Reichweite von %3 und %4° innerhalb des Kegels, und keine Wand ist im Weg</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is %1 m away, %2 m within the range of %3, and no wall is in the way</source>
      <translation>es ist %1 m entfernt, %2 m innerhalb der Reichweite von %3, und keine Wand ist im Weg</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>the agent is dead, or not there yet</source>
      <translation>der Agent ist tot oder noch nicht da</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is not in the world</source>
      <translation>es ist nicht in der Welt</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is dead</source>
      <translation>es ist tot</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is carried, or used up</source>
      <translation>es wird getragen oder ist verbraucht</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>Whether it sees %1 cannot be told: %2</source>
      <translation>Ob er %1 sieht, lässt sich nicht sagen: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>It sees %1: %2</source>
      <translation>Er sieht %1: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>It does not see %1: %2</source>
      <translation>Er sieht %1 nicht: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>this run does not say how far the agent sees</source>
      <translation>dieser Lauf gibt nicht an, wie weit der Agent sieht</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>the tick before is not on record</source>
      <translation>der Tick davor ist nicht aufgezeichnet</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>that is the agent itself</source>
      <translation>das ist der Agent selbst</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>the log gives one of the two no position</source>
      <translation>das Log gibt einem der beiden keine Position</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is at the very edge of its sight, closer than the recording can measure</source>
      <translation>es ist so knapp am Rand seiner Sicht, dass die Aufzeichnung es nicht messen kann</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>%1. This is too close to be sure of, since the recording rounds positions</source>
      <translation>%1. Das ist zu knapp, um sicher zu sein, da die Aufzeichnung Positionen rundet</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>%1. This rests on positions that were rounded for the network</source>
      <translation>%1. Das beruht auf Positionen, die für das Netzwerk gerundet wurden</translation>
    </message>
    <message>
      <location filename="../core/analysis/standing.cpp" />
      <source>It is a draw, %1 to %2.</source>
      <translation>Es steht unentschieden, %1 zu %2.</translation>
    </message>
    <message>
      <location filename="../core/analysis/standing.cpp" />
      <source>%1 wins, %2 to %3.</source>
      <translation>%1 gewinnt mit %2 zu %3.</translation>
    </message>
    <message>
      <location filename="../core/analysis/standing.cpp" />
      <source>%1 plays %2, and %3 plays %4.</source>
      <translation>%1 spielt mit %2, %3 mit %4.</translation>
    </message>
    <message>
      <location filename="../core/analysis/story.cpp" />
      <source>%1 %2</source>
      <translation>%1 %2</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 taken the runner-up of %2 at %3</source>
      <translation>Hätte %1 bei %3 die zweite Wahl von %2 genommen</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 gone to the state %2 at %3</source>
      <translation>Wäre %1 bei %3 in den Zustand %2 gewechselt</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 begun %2 at %3</source>
      <translation>Hätte %1 bei %3 mit %2 begonnen</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 not gone to the state %2 at %3</source>
      <translation>Wäre %1 bei %3 nicht in den Zustand %2 gewechselt</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 broken off %2 at %3</source>
      <translation>Hätte %1 bei %3 %2 abgebrochen</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 not begun %2 at %3</source>
      <translation>Hätte %1 bei %3 nicht mit %2 begonnen</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1 loses %2 at %3</source>
      <translation>%1 verliert %2 bei %3</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1 dies at %2</source>
      <translation>%1 stirbt bei %2</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>"%1" holds for %2 at %3</source>
      <translation>"%1" gilt für %2 bei %3</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1, in tick %2. To count, a future must keep it alive until %3.</source>
      <translation>%1, in Tick %2. Ein Verlauf zählt nur, wenn er darin bis %3 lebt.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1, in tick %2. To count, a future must avoid it until %3.</source>
      <translation>%1, in Tick %2. Ein Verlauf zählt nur, wenn es bis %3 ausbleibt.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>it</source>
      <translation>der Agent</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1, it lives in %2 of %4 futures, against %3 of %4.</source>
      <translation>%1, überlebte er in %2 von %4 Verläufen, gegenüber %3 von %4.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1, this is averted in %2 of %4 futures, against %3 of %4.</source>
      <translation>%1, bliebe dies in %2 von %4 Verläufen aus, gegenüber %3 von %4.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1 In this run it then dies at %2.</source>
      <translation>%1 In diesem Lauf stirbt er dann bei %2.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>It was only bad luck: going on from %1 with no change, it does not happen in %2 of %3 futures.</source>
      <translation>Es war nur Pech: Geht es ab %1 ohne Änderung weiter, bleibt es in %2 von %3 Verläufen aus.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Bad luck had a part in it: going on from %1 with no change, it does not happen in %2 of %3 futures.</source>
      <translation>Auch Pech war im Spiel: Geht es ab %1 ohne Änderung weiter, bleibt es in %2 von %3 Verläufen aus.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>The search was stopped before it had found anything.</source>
      <translation>Die Suche wurde gestoppt, bevor sie etwas gefunden hatte.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Nothing was found: no single change that was tried prevents it in most futures.</source>
      <translation>Nichts gefunden: Keine der versuchten Änderungen verhindert es allein in den meisten Verläufen.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>No change was tried.</source>
      <translation>Es wurde keine Änderung versucht.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>No change was tried: there is no decision to change between %1 and %2.</source>
      <translation>Es wurde keine Änderung versucht: Zwischen %1 und %2 gibt es keine Entscheidung, die sich ändern ließe.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Changes tried from %1 on: %2 (held back: %3, forced: %4, runner-up: %5).</source>
      <translation>Versuchte Änderungen ab %1: %2 (zurückgehalten: %3, erzwungen: %4, zweite Wahl: %5).</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1 Helped in this run, but not clearly in others: %2.</source>
      <translation>%1 Halfen in diesem Lauf, aber nicht klar in anderen: %2.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1 Left for a search with more effort: %2.</source>
      <translation>%1 Übrig für eine längere Suche: %2.</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>this build or its plugins simulate differently from those that made the results; run the experiment again</source>
      <translation>dieser Build oder seine Plugins simulieren anders als die, von denen die Ergebnisse stammen; führen Sie das Experiment erneut aus</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>Nothing happens in this run that could be prevented.</source>
      <translation>In diesem Lauf geschieht nichts, was sich verhindern ließe.</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>%1. %2</source>
      <translation>%1. %2</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>Seed %1 as blue, score %2: %3</source>
      <translation>Seed %1 als Blau, Punktzahl %2: %3</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>Seed %1, score %2: %3</source>
      <translation>Seed %1, Punktzahl %2: %3</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>held back: %1</source>
      <translation>zurückgehalten: %1</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>forced: %1</source>
      <translation>erzwungen: %1</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>runner-up: %1</source>
      <translation>zweite Wahl: %1</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>Worst runs searched: %1. One changed decision would have helped in %2. Only bad luck: %3. No answer: %4.</source>
      <translation>Durchsuchte schlechteste Läufe: %1. Eine geänderte Entscheidung hätte in %2 geholfen. Nur Pech: %3. Ohne Antwort: %4.</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>these are runs of your own game, which Botscope cannot rewind and play on</source>
      <translation>dies sind Läufe Ihres eigenen Spiels, das Botscope nicht zurückspulen und weiterspielen kann</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>the tree has lost no match, so there is nothing to blame</source>
      <translation>der Baum hat keine Partie verloren, also gibt es keine Ursache zu suchen</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>no run has ended in a death, so there is nothing to blame</source>
      <translation>kein Lauf endete mit einem Tod, also gibt es keine Ursache zu suchen</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>"%1" holds in none of the worst runs</source>
      <translation>"%1" gilt in keinem der schlechtesten Läufe</translation>
    </message>
    <message>
      <location filename="../core/avert/futures.cpp" />
      <source>it does not happen at tick %1 when the run is simulated again; either the recording was made by a build that simulates differently, or the condition rests on timings</source>
      <translation>bei erneuter Simulation des Laufs geschieht es nicht in Tick %1; entweder stammt die Aufzeichnung von einem Build, der anders simuliert, oder die Bedingung beruht auf Zeitmessungen</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>%1 does not die in this run, so there is nothing to prevent</source>
      <translation>%1 stirbt in diesem Lauf nicht, also gibt es nichts zu verhindern</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>"%2" never holds for %1, so there is nothing to prevent</source>
      <translation>"%2" gilt nie für %1, also gibt es nichts zu verhindern</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>%1 does not die at tick %3 or later; it last does at tick %4</source>
      <translation>%1 stirbt nicht in Tick %3 oder später; zuletzt geschieht das in Tick %4</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>"%2" does not hold for %1 at tick %3 or later; it last does at tick %4</source>
      <translation>"%2" gilt für %1 nicht in Tick %3 oder später; zuletzt gilt es in Tick %4</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>%1; but the recording lacks ticks %2</source>
      <translation>%1; aber der Aufzeichnung fehlen die Ticks %2</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>it holds from tick %1, where the run or a change of it begins, so no decision comes before it</source>
      <translation>es gilt ab Tick %1, wo der Lauf oder eine Änderung an ihm beginnt, also geht ihm keine Entscheidung voraus</translation>
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>line %1</source>
      <translation>Zeile %1</translation>
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>line %1, column %2</source>
      <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>the work was cancelled</source>
      <translation>die Arbeit wurde abgebrochen</translation>
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>byte %1</source>
      <translation>Byte %1</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>there is no such file</source>
      <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>cannot be read: %1</source>
      <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>cannot be written: its folder does not exist</source>
      <translation>kann nicht geschrieben werden: der Ordner existiert nicht</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>cannot be written: %1</source>
      <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>this is a folder, not a file</source>
      <translation>das ist ein Ordner, keine Datei</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>the file is larger than the limit of %1 MiB</source>
      <translation>die Datei überschreitet das Limit von %1 MiB</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>the file is empty</source>
      <translation>die Datei ist leer</translation>
    </message>
    <message>
      <location filename="../core/base/output_files.cpp" />
      <source>another program is still recording to it; wait for that, or choose another name</source>
      <translation>ein anderes Programm zeichnet noch in diese Datei auf; warten Sie darauf, oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
      <location filename="../core/base/output_files.cpp" />
      <source>cannot be written: the file is read-only</source>
      <translation>kann nicht geschrieben werden: die Datei ist schreibgeschützt</translation>
    </message>
    <message>
      <location filename="../core/base/output_guard.cpp" />
      <source>writing it would destroy %1, which is an input; choose another name</source>
      <translation>das Schreiben würde die Eingabedatei %1 zerstören; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
      <location filename="../core/base/output_guard.cpp" />
      <source>writing it would destroy %1, which is another output; choose another name</source>
      <translation>das Schreiben würde %1 zerstören, eine andere Ausgabedatei; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
      <location filename="../core/base/text.cpp" />
      <source>%1; did you mean "%2"?</source>
      <translation>%1; meinten Sie "%2"?</translation>
    </message>
    <message>
      <location filename="../core/base/text.cpp" />
      <source>%1; the choices are %2</source>
      <translation>%1; zur Wahl stehen %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the file has no &lt;BehaviorTree&gt;</source>
      <translation>die Datei hat keinen &lt;BehaviorTree&gt;</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>with its subtrees expanded, a tree may be %1 nodes deep and have %2 nodes at most</source>
      <translation>mit aufgelösten Teilbäumen darf ein Baum höchstens %1 Knoten tief sein und %2 Knoten haben</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>with its subtrees expanded, a tree may have %1 MiB of names and ports, and %2 terms in its scripts, at most</source>
      <translation>mit aufgelösten Teilbäumen darf ein Baum höchstens %1 MiB an Namen und Ports und %2 Terme in seinen Skripten haben</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 cannot act like %2, since it has %3 children</source>
      <translation>%1 kann sich nicht wie %2 verhalten, da es %3 Kinder hat</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the subtree "%1" is not defined in this file</source>
      <translation>der Teilbaum "%1" ist in dieser Datei nicht definiert</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the node "%1" is not known</source>
      <translation>der Knoten "%1" ist unbekannt</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs at least one child</source>
      <translation>%1 braucht mindestens ein Kind</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs exactly one child</source>
      <translation>%1 braucht genau ein Kind</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 cannot have children</source>
      <translation>%1 kann keine Kinder haben</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs at least %2 children</source>
      <translation>%1 braucht mindestens %2 Kinder</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 may have %2 children at most</source>
      <translation>%1 darf höchstens %2 Kinder haben</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>two subtrees side by side are named "%1"</source>
      <translation>zwei Teilbäume nebeneinander heißen "%1"</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs the port "%2"</source>
      <translation>%1 braucht den Port "%2"</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the subtree "%1" calls itself</source>
      <translation>der Teilbaum "%1" ruft sich selbst auf</translation>
    </message>
    <message>
      <location filename="../core/behavior/extensions.cpp" />
      <source>%1 needs at least one %2</source>
      <translation>%1 braucht mindestens einen Knoten %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/extensions.cpp" />
      <source>%1 must stand directly under a %2</source>
      <translation>%1 muss direkt unter einem Knoten %2 stehen</translation>
    </message>
    <message>
      <location filename="../core/behavior/extensions.cpp" />
      <source>Transition must stand directly under a StateMachine or a State</source>
      <translation>Transition muss direkt unter einer StateMachine oder einem State stehen</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>with the names of its subtrees, a key may have %1 characters at most</source>
      <translation>mit den Namen seiner Teilbäume darf ein Schlüssel höchstens %1 Zeichen haben</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>a tree may have %1 keys at most</source>
      <translation>ein Baum darf höchstens %1 Schlüssel haben</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>"%1" is a sense or a constant, which a tree cannot change</source>
      <translation>"%1" ist ein Sensor oder eine Konstante und kann von einem Baum nicht geändert werden</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>"%1" is no sense or rule, and no node writes it</source>
      <translation>"%1" ist weder Sensor noch Regel und wird von keinem Knoten geschrieben</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>"%1" is changed but never created, which takes :=</source>
      <translation>"%1" wird geändert, aber nie angelegt; dazu braucht es :=</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>no node writes "%1", and it is not declared as an enum</source>
      <translation>kein Knoten schreibt "%1", und es ist nicht als Enum deklariert</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>these candidates have no "%1"; they have %2</source>
      <translation>diese Kandidaten haben kein "%1"; sie haben %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>this script can change nothing; compare with ==</source>
      <translation>dieses Skript kann nichts ändern; vergleichen Sie mit ==</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>only one expression may stand here</source>
      <translation>hier darf nur ein Ausdruck stehen</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>its script comes from the key %1 while the tree runs. BehaviorTree.CPP can run such a script, and Botscope cannot</source>
      <translation>sein Skript kommt zur Laufzeit aus dem Schlüssel %1. BehaviorTree.CPP kann ein solches Skript ausführen, Botscope nicht</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>it needs a key in braces, such as {%1}</source>
      <translation>nötig ist ein Schlüssel in geschweiften Klammern, etwa {%1}</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>port "%1" of %2: %3</source>
      <translation>Port "%1" von %2: %3</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>%1 has no port "%2"</source>
      <translation>%1 hat keinen Port "%2"</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>%1 of %2 is %3, more than the number of its children</source>
      <translation>%1 von %2 ist %3 und damit größer als die Zahl der Kinder</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>%1 cannot take the item "%2"</source>
      <translation>%1 kann das Element "%2" nicht annehmen</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Simulated milliseconds.</source>
      <translation>Simulierte Millisekunden.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The key to watch.</source>
      <translation>Der zu beobachtende Schlüssel.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs the child whose case matches the variable, or else the last.</source>
      <translation>Führt das Kind aus, dessen Fall zur Variablen passt, sonst das letzte.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>What is compared with the cases.</source>
      <translation>Was mit den Fällen verglichen wird.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The value on which child %1 runs.</source>
      <translation>Der Wert, bei dem Kind %1 läuft.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child once for each item of a list, until it fails.</source>
      <translation>Führt sein Kind für jedes Element einer Liste einmal aus, bis es fehlschlägt.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The items, with ; between them.</source>
      <translation>Die Elemente, durch ; getrennt.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result when no item is left.</source>
      <translation>Das Ergebnis, wenn kein Element mehr übrig ist.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Gets each item.</source>
      <translation>Erhält das jeweilige Element.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child while two values are equal.</source>
      <translation>Führt sein Kind aus, solange zwei Werte gleich sind.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>One value.</source>
      <translation>Der eine Wert.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The other.</source>
      <translation>Der andere.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result if they differ.</source>
      <translation>Das Ergebnis, wenn sie sich unterscheiden.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child again after a failure, so many times.</source>
      <translation>Startet sein Kind nach einem Fehlschlag erneut, so oft wie angegeben.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Attempts in all; -1 means no end.</source>
      <translation>Versuche insgesamt; -1 heißt endlos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its children in turn until one fails, and resumes at the one that is running.</source>
      <translation>Führt seine Kinder der Reihe nach aus, bis eines fehlschlägt, und macht beim laufenden weiter.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its children in turn until one fails, from the first in every tick.</source>
      <translation>Führt seine Kinder der Reihe nach aus, bis eines fehlschlägt, in jedem Tick vom ersten an.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A Sequence that waits a tick after each child that succeeds at once.</source>
      <translation>Eine Sequence, die nach jedem sofort erfolgreichen Kind einen Tick wartet.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>An AsyncSequence that keeps its place when it fails or is halted.</source>
      <translation>Eine AsyncSequence, die sich bei Fehlschlag oder Abbruch ihre Stelle merkt.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A Sequence that keeps its place when it fails.</source>
      <translation>Eine Sequence, die sich bei einem Fehlschlag ihre Stelle merkt.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Tries its children in turn until one succeeds, and resumes at the one that is running.</source>
      <translation>Versucht seine Kinder der Reihe nach, bis eines Erfolg hat, und macht beim laufenden weiter.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Tries its children from the first in every tick, so an earlier one interrupts a later one.</source>
      <translation>Versucht seine Kinder in jedem Tick vom ersten an, sodass ein früheres ein späteres unterbricht.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A Fallback that waits a tick after each child that fails at once.</source>
      <translation>Ein Fallback, der nach jedem sofort fehlschlagenden Kind einen Tick wartet.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs all its children until enough succeed or fail.</source>
      <translation>Führt alle seine Kinder aus, bis genug Erfolg haben oder fehlschlagen.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Successes needed; -1 means all.</source>
      <translation>Nötige Erfolge; -1 heißt alle.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Failures that end it; -1 means all.</source>
      <translation>Fehlschläge, die ihn beenden; -1 heißt alle.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs all its children to their end.</source>
      <translation>Führt alle seine Kinder bis zu ihrem Ende aus.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Failures that make it fail; -1 means all.</source>
      <translation>Fehlschläge, bei denen er fehlschlägt; -1 heißt alle.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its second child if the first succeeds, or else the third.</source>
      <translation>Führt sein zweites Kind aus, wenn das erste Erfolg hat, sonst das dritte.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>An IfThenElse that checks its first child in every tick.</source>
      <translation>Ein IfThenElse, das sein erstes Kind in jedem Tick prüft.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its children in turn. If one fails, it runs the last to clean up, and fails.</source>
      <translation>Führt seine Kinder der Reihe nach aus. Schlägt eines fehl, führt er das letzte zum Aufräumen aus und schlägt fehl.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Whether a halt ticks the last child once.</source>
      <translation>Ob ein Abbruch das letzte Kind einmal tickt.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Exchanges success and failure.</source>
      <translation>Vertauscht Erfolg und Fehlschlag.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds however its child ends.</source>
      <translation>Hat Erfolg, egal wie sein Kind endet.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Fails however its child ends.</source>
      <translation>Schlägt fehl, egal wie sein Kind endet.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child again after each success.</source>
      <translation>Startet sein Kind nach jedem Erfolg erneut.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child again after a success, so many times.</source>
      <translation>Startet sein Kind nach einem Erfolg erneut, so oft wie angegeben.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Successes needed; -1 means no end.</source>
      <translation>Nötige Erfolge; -1 heißt endlos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Halts its child and fails when the time is up.</source>
      <translation>Bricht sein Kind ab und schlägt fehl, wenn die Zeit um ist.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Waits, and then runs its child.</source>
      <translation>Wartet und führt dann sein Kind aus.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child to its end once, and never again.</source>
      <translation>Führt sein Kind einmal bis zum Ende aus und danach nie wieder.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Whether it is skipped afterwards, or repeats the result.</source>
      <translation>Ob er danach übersprungen wird oder das Ergebnis wiederholt.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child only if a script is true.</source>
      <translation>Startet sein Kind nur, wenn ein Skript wahr ist.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result if it is false.</source>
      <translation>Das Ergebnis, wenn es falsch ist.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The condition.</source>
      <translation>Die Bedingung.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Is skipped unless a key has been written since it last looked.</source>
      <translation>Wird übersprungen, wenn ein Schlüssel seit der letzten Prüfung nicht geschrieben wurde.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Waits until a key is written, and then runs its child.</source>
      <translation>Wartet, bis ein Schlüssel geschrieben wird, und führt dann sein Kind aus.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs another tree of the file, with keys of its own.</source>
      <translation>Führt einen anderen Baum der Datei aus, mit eigenen Schlüsseln.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds.</source>
      <translation>Hat Erfolg.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Fails.</source>
      <translation>Schlägt fehl.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs for a while and does nothing.</source>
      <translation>Läuft eine Weile und tut nichts.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its code and succeeds.</source>
      <translation>Führt seinen Code aus und hat Erfolg.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The statements.</source>
      <translation>Die Anweisungen.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds if its code is true.</source>
      <translation>Hat Erfolg, wenn sein Code wahr ergibt.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Writes a value to a key.</source>
      <translation>Schreibt einen Wert in einen Schlüssel.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>What to write.</source>
      <translation>Was geschrieben wird.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The key to write.</source>
      <translation>Der zu schreibende Schlüssel.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Clears a key.</source>
      <translation>Leert einen Schlüssel.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The key to clear.</source>
      <translation>Der zu leerende Schlüssel.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds if a key has been written since it last looked.</source>
      <translation>Hat Erfolg, wenn ein Schlüssel seit der letzten Prüfung geschrieben wurde.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child, and then does not start it again for a while.</source>
      <translation>Führt sein Kind aus und startet es dann eine Weile nicht wieder.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The child's result that starts the wait; end means either.</source>
      <translation>Das Ergebnis des Kindes, mit dem die Wartezeit beginnt; end steht für beide.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result during the wait.</source>
      <translation>Das Ergebnis während der Wartezeit.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs one of its states, starting with the first, and never ends. Its own transitions apply in every state.</source>
      <translation>Führt einen ihrer Zustände aus, anfangs den ersten, und endet nie. Ihre eigenen Übergänge gelten in jedem Zustand.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A state of a StateMachine. It holds its transitions, and one child that does its work.</source>
      <translation>Ein Zustand einer StateMachine. Er enthält seine Übergänge und ein Kind, das seine Arbeit tut.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Leads to another state when its condition holds, or when the state's work ends.</source>
      <translation>Führt in einen anderen Zustand, wenn die Bedingung gilt oder die Arbeit des Zustands endet.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The name of the state that it leads to.</source>
      <translation>Der Name des Zustands, in den er führt.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result of the state's work that it waits for; end means either.</source>
      <translation>Das Ergebnis der Arbeit des Zustands, auf das er wartet; end steht für beide.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Scores its options in every tick, and tries them from the highest down.</source>
      <translation>Bewertet seine Optionen in jedem Tick und versucht sie von der höchsten abwärts.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Added to the score of the running option, against dithering.</source>
      <translation>Wird zum Score der laufenden Option addiert, gegen ständiges Wechseln.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>An option of a Utility.</source>
      <translation>Eine Option eines Utility.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>How much it is wanted. 0 or less rules it out.</source>
      <translation>Wie sehr sie gewollt ist. 0 oder weniger schließt sie aus.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Of Nav2. A Sequence that goes on ticking the children before the one that it has reached.</source>
      <translation>Aus Nav2. Eine Sequence, die auch die Kinder vor dem erreichten weiter tickt.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Of Nav2. When its first child fails, it runs the second and then the first again.</source>
      <translation>Aus Nav2. Scheitert das erste Kind, führt es das zweite aus und dann wieder das erste.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>How often it may recover.</source>
      <translation>Wie oft es sich erholen darf.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Of Nav2. Tries its children in turn, and after a success starts from the next one.</source>
      <translation>Aus Nav2. Versucht die Kinder der Reihe nach und beginnt nach einem Erfolg beim nächsten.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Whether the first child follows the last. If not, it fails there.</source>
      <translation>Ob auf das letzte Kind das erste folgt. Wenn nicht, scheitert es dort.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Of Nav2. Starts its child so many times a second, and is running in between.</source>
      <translation>Aus Nav2. Startet sein Kind so oft pro Sekunde und läuft dazwischen.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts in a simulated second.</source>
      <translation>Starts pro simulierter Sekunde.</translation>
    </message>
    <message>
      <location filename="../core/behavior/overrides.cpp" />
      <source>to make %1 take its runner-up, hold back the option that wins</source>
      <translation>damit %1 die zweite Wahl nimmt, halten Sie die Option zurück, die gewinnt</translation>
    </message>
    <message>
      <location filename="../core/behavior/overrides.cpp" />
      <source>%1 makes no choice, so it has no runner-up</source>
      <translation>%1 trifft keine Wahl und hat daher keine zweite</translation>
    </message>
    <message>
      <location filename="../core/behavior/overrides.cpp" />
      <source>%1 nodes are called "%2"; name one of them, such as %3</source>
      <translation>%1 Knoten heißen "%2"; nennen Sie einen davon, etwa %3</translation>
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not known</source>
      <translation>"%1" ist unbekannt</translation>
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not a point such as 10;20, or a key in braces such as {enemy}</source>
      <translation>"%1" ist weder ein Punkt wie 10;20 noch ein Schlüssel in geschweiften Klammern wie {enemy}</translation>
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not true or false</source>
      <translation>"%1" ist weder true noch false</translation>
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not a number, or a key in braces</source>
      <translation>"%1" ist weder eine Zahl noch ein Schlüssel in geschweiften Klammern</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The point with these coordinates.</source>
      <translation>Der Punkt mit diesen Koordinaten.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>Metres between two points, in a straight line.</source>
      <translation>Meter zwischen zwei Punkten, in gerader Linie.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>How long a difference of points is.</source>
      <translation>Wie lang eine Differenz von Punkten ist.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>A step of one metre from a towards b.</source>
      <translation>Ein Schritt von einem Meter von a in Richtung b.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>A step of one metre along v.</source>
      <translation>Ein Schritt von einem Meter entlang v.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>A step of one metre at that heading.</source>
      <translation>Ein Schritt von einem Meter in diese Richtung.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The heading of v in degrees, clockwise from the x axis.</source>
      <translation>Die Richtung von v in Grad, im Uhrzeigersinn ab der x-Achse.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The degrees that turn v onto w, from -180 to 180.</source>
      <translation>Die Grad, die v auf w drehen, von -180 bis 180.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The smallest of some numbers.</source>
      <translation>Die kleinste von mehreren Zahlen.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The largest of some numbers.</source>
      <translation>Die größte von mehreren Zahlen.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The number without its sign.</source>
      <translation>Die Zahl ohne ihr Vorzeichen.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The number, kept between two others.</source>
      <translation>Die Zahl, begrenzt durch zwei andere.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The number that share of the way from x to y.</source>
      <translation>Die Zahl bei diesem Anteil des Wegs von x nach y.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The point that share of the way from a to b.</source>
      <translation>Der Punkt bei diesem Anteil des Wegs von a nach b.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The square root.</source>
      <translation>Die Quadratwurzel.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The number rounded down.</source>
      <translation>Die abgerundete Zahl.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>A number from 0 up to 1, drawn from the seed anew in each tick.</source>
      <translation>Eine Zahl von 0 bis unter 1, in jedem Tick neu aus dem Seed gezogen.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>Whether no wall stands between two points, however far apart they are.</source>
      <translation>Ob keine Wand zwischen zwei Punkten steht, egal wie weit sie auseinander liegen.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>Metres to walk between two points; infinite if no path leads there.</source>
      <translation>Meter zu Fuß zwischen zwei Punkten; unendlich, wenn kein Pfad dorthin führt.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>an operator or the end was expected</source>
      <translation>ein Operator oder das Ende wurde erwartet</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>"%1" was expected</source>
      <translation>"%1" wurde erwartet</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a script may have %1 terms at most</source>
      <translation>ein Skript darf höchstens %1 Terme haben</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a script may be nested %1 deep at most</source>
      <translation>ein Skript darf höchstens %1 Ebenen tief verschachtelt sein</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a chain of comparisons cannot stand in the middle of another</source>
      <translation>eine Vergleichskette kann nicht mitten in einer anderen stehen</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a point has only .x and .y</source>
      <translation>ein Punkt hat nur .x und .y</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>there is no function "%1"</source>
      <translation>es gibt keine Funktion "%1"</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>%1 is written %2</source>
      <translation>%1 schreibt man %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>only a tree can call %1</source>
      <translation>nur ein Baum kann %1 aufrufen</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a name, a number or a text was expected</source>
      <translation>ein Name, eine Zahl oder ein Text wurde erwartet</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>this text has no closing quote</source>
      <translation>diesem Text fehlt das schließende Anführungszeichen</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>this number is malformed or too large</source>
      <translation>diese Zahl ist fehlerhaft oder zu groß</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a script may have %1 characters at most</source>
      <translation>ein Skript darf höchstens %1 Zeichen haben</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>at character %1 of "%2": %3</source>
      <translation>bei Zeichen %1 von "%2": %3</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>a point</source>
      <translation>ein Punkt</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>a text</source>
      <translation>ein Text</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>a number</source>
      <translation>eine Zahl</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, but %2 is needed here</source>
      <translation>%1, aber hier ist %2 nötig</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1 is %2</source>
      <translation>%1 ist %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, which is neither above nor below anything; compare its length(), or a distance()</source>
      <translation>%1 und damit weder größer noch kleiner als etwas; vergleichen Sie length() oder distance()</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, which has no bits</source>
      <translation>%1 und hat damit keine Bits</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, and only a point has .x and .y</source>
      <translation>%1, und nur ein Punkt hat .x und .y</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1 and %2, but only a point can be added to a point or taken from it</source>
      <translation>%1 und %2, aber zu einem Punkt lässt sich nur ein Punkt addieren oder von ihm abziehen</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, which nothing can be divided by</source>
      <translation>%1, und dadurch lässt sich nichts teilen</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1 and %2, but a point can only be multiplied or divided by a number</source>
      <translation>%1 und %2, aber ein Punkt lässt sich nur mit einer Zahl multiplizieren oder durch eine teilen</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, but %2 needs %3 there</source>
      <translation>%1, aber bei %2 muss dort %3 stehen</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>running</source>
      <translation>läuft</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>succeeded</source>
      <translation>erfolgreich</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>failed</source>
      <translation>fehlgeschlagen</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>skipped</source>
      <translation>übersprungen</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>halted</source>
      <translation>abgebrochen</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>not ticked</source>
      <translation>nicht getickt</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>%1 has two states named "%2"</source>
      <translation>%1 hat zwei Zustände namens "%2"</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>%1 stands directly under a StateMachine; put it into a State</source>
      <translation>%1 steht direkt unter einer StateMachine; setzen Sie den Knoten in einen State</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>%1 stands directly under a Utility; put it into an Option</source>
      <translation>%1 steht direkt unter einem Utility; setzen Sie den Knoten in eine Option</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>the state %1 may have one child besides its transitions; put them into a Sequence</source>
      <translation>der Zustand %1 darf neben seinen Übergängen ein Kind haben; setzen Sie die Kinder in eine Sequence</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>%1 has no state "%2"</source>
      <translation>%1 hat keinen Zustand "%2"</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>"on" takes success, failure or end, and no key</source>
      <translation>"on" nimmt success, failure oder end, aber keinen Schlüssel</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>a Transition needs "if", "on" or both</source>
      <translation>eine Transition braucht "if", "on" oder beides</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>(%1, %2)</source>
      <translation>(%1, %2)</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>true</source>
      <translation>wahr</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>false</source>
      <translation>falsch</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>infinite</source>
      <translation>unendlich</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>number %1</source>
      <translation>Nummer %1</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>'%1'</source>
      <translation>'%1'</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>a text too long to show</source>
      <translation>ein zu langer Text für die Anzeige</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>the run broke off: %1</source>
      <translation>der Lauf ist abgebrochen: %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>it belongs to another experiment than %1: the map, trees, rules, seeds or number of shards differ</source>
      <translation>die Datei gehört zu einem anderen Experiment als %1: Karte, Bäume, Regeln, Seeds oder Zahl der Shards weichen ab</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>it is shard %1, and so is %2</source>
      <translation>die Datei ist Shard %1, genau wie %2</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>it is incomplete; run its command again to finish it. Runs missing: %1</source>
      <translation>die Datei ist unvollständig; führen Sie ihren Befehl erneut aus, um sie abzuschließen. Fehlende Läufe: %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>shard %1 is missing</source>
      <translation>Shard %1 fehlt</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>"%1" does not fit the rest of the file</source>
      <translation>"%1" passt nicht zum Rest der Datei</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>it is not a file of results, as "botscope batch -o" writes them</source>
      <translation>das ist keine Ergebnisdatei, wie "botscope batch -o" sie schreibt</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>it has version %1 of the format, and this program reads up to %2</source>
      <translation>die Datei hat Formatversion %1, und dieses Programm liest nur bis %2</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>it is damaged: %1</source>
      <translation>die Datei ist beschädigt: %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>the game ended with the status %1</source>
      <translation>das Spiel endete mit dem Status %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>the game was ended by the signal %1</source>
      <translation>das Spiel wurde durch das Signal %1 beendet</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>a quote is not closed in the command %1</source>
      <translation>im Befehl %1 ist ein Anführungszeichen nicht geschlossen</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>the command is empty</source>
      <translation>der Befehl ist leer</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>%1 cannot be started: %2</source>
      <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>the game did not end within %1 s</source>
      <translation>das Spiel endete nicht innerhalb von %1 s</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>its log: %1</source>
      <translation>sein Log: %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>its log has no total "%1"</source>
      <translation>sein Log hat keine Gesamtzahl "%1"</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>its score is not a number</source>
      <translation>der Score ist keine Zahl</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>an experiment has %1 runs at most</source>
      <translation>ein Experiment hat höchstens %1 Läufe</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>the command %1 has no {seed}, so its runs may all be the same</source>
      <translation>der Befehl %1 hat kein {seed}, daher sind seine Läufe vielleicht alle gleich</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>no shell reads the command, so the game gets %1 as an argument</source>
      <translation>keine Shell liest den Befehl, daher erhält das Spiel %1 als Argument</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>a command from a file of results is never run</source>
      <translation>ein Befehl aus einer Ergebnisdatei wird nie ausgeführt</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>the game has written no log; it must write to {log}, or else to its standard output</source>
      <translation>das Spiel hat kein Log geschrieben; es muss nach {log} schreiben oder sonst auf seine Standardausgabe</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>"%1" is not a shard such as 2/8, counted from 1</source>
      <translation>"%1" ist kein Shard wie 2/8, gezählt ab 1</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>"%1" is not a range of seeds such as 1..200</source>
      <translation>"%1" ist kein Seed-Bereich wie 1..200</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>"%1" is not a list of values such as 1,2,4 or 0..10:2</source>
      <translation>"%1" ist keine Werteliste wie 1,2,4 oder 0..10:2</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>a sweep has %1 values at most</source>
      <translation>eine Wertereihe hat höchstens %1 Werte</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>%1 has no sides to swap</source>
      <translation>%1 hat keine Seiten zum Tauschen</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>%1 has only one side, so it cannot be played against itself</source>
      <translation>%1 hat nur eine Seite und kann daher nicht gegen sich selbst gespielt werden</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>to stop when it is sure, an experiment must compare two things: tree A with tree B, two values, or a tree with a different opponent</source>
      <translation>um bei Gewissheit zu stoppen, muss ein Experiment zwei Dinge vergleichen: Baum A mit Baum B, zwei Werte oder einen Baum mit einem anderen Gegner</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>to stop when it is sure, an experiment needs %1 seeds or more</source>
      <translation>um bei Gewissheit zu stoppen, braucht ein Experiment mindestens %1 Seeds</translation>
    </message>
    <message>
      <location filename="../core/experiment/resuming.cpp" />
      <source>it holds another batch that is unfinished; finish that, remove the file, or write to another</source>
      <translation>die Datei enthält einen anderen, unfertigen Batch; schließen Sie ihn ab, entfernen Sie die Datei oder schreiben Sie in eine andere</translation>
    </message>
    <message>
      <location filename="../core/experiment/resuming.cpp" />
      <source>this build or its plugins simulate differently, so all runs are made again</source>
      <translation>dieser Build oder seine Plugins simulieren anders, daher werden alle Läufe wiederholt</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>The points and the heat maps by side cover %1 of the %2 runs: an earlier Botscope made the others.</source>
      <translation>Die Punkte und die Heatmaps nach Seite umfassen %1 der %2 Läufe: Die anderen stammen von einem früheren Botscope.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>The points that the seeds place</source>
      <translation>Die Punkte, die die Seeds platzieren</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>All points</source>
      <translation>Alle Punkte</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>No match has been played yet.</source>
      <translation>Es wurde noch keine Partie gespielt.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>No bias is proven, though the interval leaves room for one; more seeds narrow it.</source>
      <translation>Ein Vorteil ist nicht nachgewiesen, doch das Intervall lässt Raum für einen; mehr Seeds engen es ein.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>The teams differ and keep their sides, so this does not tell whether the map is fair.</source>
      <translation>Die Teams sind verschieden und behalten ihre Seiten; das sagt also nicht, ob die Karte fair ist.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>Every match is a draw.</source>
      <translation>Jede Partie endet unentschieden.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>The map favours red.</source>
      <translation>Die Karte begünstigt Rot.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>The map favours blue.</source>
      <translation>Die Karte begünstigt Blau.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>Too few seeds to tell whether the map is fair.</source>
      <translation>Zu wenige Seeds, um zu sagen, ob die Karte fair ist.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>%1 Red wins %2% of the matches (95% interval %3 to %4), and blue %5% (%6 seeds).</source>
      <translation>%1 Rot gewinnt %2% der Partien (95-%-Intervall %3 bis %4), Blau %5% (%6 Seeds).</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>Means, with their 95% confidence intervals</source>
      <translation>Mittelwerte mit ihren 95%-Konfidenzintervallen</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 Points above 0 speak for %2.</source>
      <translation>%1 Werte über 0 sprechen für %2.</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 What is compared is the lead: a tree's score less its opponent's.</source>
      <translation>%1 Verglichen wird der Vorsprung: die Punktzahl eines Baums abzüglich der seines Gegners.</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 The test stopped as soon as it was sure. Its interval allows for that, but its mean tends to be too large.</source>
      <translation>%1 Der Test hat gestoppt, sobald er sicher war. Sein Intervall berücksichtigt das, sein Mittelwert ist aber eher zu groß.</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>Too few seeds to compare %1 with %2.</source>
      <translation>Zu wenige Seeds, um %1 mit %2 zu vergleichen.</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>Too few seeds to compare %1 with %2: the difference is %3 points with each of the %4.</source>
      <translation>Zu wenige Seeds, um %1 mit %2 zu vergleichen: Der Unterschied beträgt bei jedem der %4 Seeds %3 Punkte.</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>p &lt; %1</source>
      <translation>p &lt; %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>p = %1</source>
      <translation>p = %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 is better than %2, by %3 points a run (95% interval %4 to %5; %6; %7 seeds).</source>
      <translation>%1 ist besser als %2, um %3 Punkte pro Lauf (95%-Intervall %4 bis %5; %6; %7 Seeds).</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>No significant difference between %1 and %2: %3 points a run (95% interval %4 to %5; %6; %7 seeds).</source>
      <translation>Kein signifikanter Unterschied zwischen %1 und %2: %3 Punkte pro Lauf (95%-Intervall %4 bis %5; %6; %7 Seeds).</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 (%2 to %3)</source>
      <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>"%1" is not a requirement such as win_rate&gt;=0.7</source>
      <translation>"%1" ist keine Anforderung wie win_rate&gt;=0.7</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>there is no figure "%1"; there are %2</source>
      <translation>es gibt keine Kennzahl "%1"; es gibt %2</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>the requirement %1 is not met: this batch has no %2, or too few seeds to tell it</source>
      <translation>die Anforderung %1 ist nicht erfüllt: diesem Batch fehlt %2, oder er hat zu wenige Seeds dafür</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>the requirement %1 is not met: this batch has no %2</source>
      <translation>die Anforderung %1 ist nicht erfüllt: diesem Batch fehlt %2</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>the requirement %1 is not met: %2 is %3</source>
      <translation>die Anforderung %1 ist nicht erfüllt: %2 ist %3</translation>
    </message>
    <message>
      <location filename="../core/explain/changes.cpp" />
      <source>%1 went from %2 to %3</source>
      <translation>%1 wechselte von %2 auf %3</translation>
    </message>
    <message>
      <location filename="../core/explain/changes.cpp" />
      <source>the limit of %1</source>
      <translation>die Grenze von %1</translation>
    </message>
    <message>
      <location filename="../core/explain/changes.cpp" />
      <source>its override has ended</source>
      <translation>der Eingriff daran ist zu Ende</translation>
    </message>
    <message>
      <location filename="../core/explain/changes.cpp" />
      <source>it was done</source>
      <translation>er war fertig</translation>
    </message>
    <message>
      <location filename="../core/explain/changes.cpp" />
      <source>it went from %1 to %2</source>
      <translation>er wechselte von „%1“ zu „%2“</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 is true</source>
      <translation>%1 ist wahr</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 is false</source>
      <translation>%1 ist falsch</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>it would win, but the runner-up is taken</source>
      <translation>es würde gewinnen, aber die zweite Wahl wird genommen</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 is not a number</source>
      <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>its score is minus infinity</source>
      <translation>der Score ist minus unendlich</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>a test failed</source>
      <translation>eine Prüfung schlug fehl</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>score %1</source>
      <translation>Score %1</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>score %1: a tie</source>
      <translation>Score %1: Gleichstand</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>score %1: %2 less</source>
      <translation>Score %1: %2 weniger</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>score %1: %2 more</source>
      <translation>Score %1: %2 mehr</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 m: a tie</source>
      <translation>%1 m: Gleichstand</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 m: %2 farther</source>
      <translation>%1 m: %2 weiter</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 m: %2 nearer</source>
      <translation>%1 m: %2 näher</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>its rank passes over the nearer ones</source>
      <translation>sein rank überspringt die näheren</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>it had no candidate</source>
      <translation>es gab keinen Kandidaten</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>of %1 it ruled out %2</source>
      <translation>von %1 wurden ausgeschlossen: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>it chose %1 among %2</source>
      <translation>er wählte %1 aus %2</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>and %1 more</source>
      <translation>und %1 weitere</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>and %1 more; in all it ruled out %2</source>
      <translation>und %1 weitere; insgesamt ausgeschlossen: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 (at tick %2)</source>
      <translation>%1 (bei Tick %2)</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be %2</source>
      <translation>%1, muss aber %2 sein</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be other than %2</source>
      <translation>%1, muss aber ungleich %2 sein</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be below %2</source>
      <translation>%1, muss aber unter %2 liegen</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be at most %2</source>
      <translation>%1, darf aber höchstens %2 sein</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be above %2</source>
      <translation>%1, muss aber über %2 liegen</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be at least %2</source>
      <translation>%1, muss aber mindestens %2 sein</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, the same as %2</source>
      <translation>%1, also gleich %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, other than %2</source>
      <translation>%1, also ungleich %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, below %2</source>
      <translation>%1, also unter %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, at most %2</source>
      <translation>%1, also höchstens %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, above %2</source>
      <translation>%1, also über %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, at least %2</source>
      <translation>%1, also mindestens %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1: %2 too high</source>
      <translation>%1: um %2 zu hoch</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1: %2 too low</source>
      <translation>%1: um %2 zu niedrig</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1 was %2</source>
      <translation>%1 war %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1 (%2, where %3)</source>
      <translation>%1 (%2, dabei gilt: %3)</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, so %2</source>
      <translation>%1, daher gilt: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>the script says true</source>
      <translation>das Skript ergibt wahr</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>the script says false</source>
      <translation>das Skript ergibt falsch</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1; or %2</source>
      <translation>%1; oder %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1 and %2</source>
      <translation>%1 und %2</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>%1 and %2 more</source>
      <translation>%1 und %2 weitere</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>in tick %1, %2</source>
      <translation>in Tick %1: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>these leaves have no mock, so they succeed: %1</source>
      <translation>diese Blätter haben keinen Mock und sind daher erfolgreich: %1</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>these keys have no mock, so they are not set: %1</source>
      <translation>diese Schlüssel haben keinen Mock und sind daher nicht gesetzt: %1</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>these names have no mock and are not declared as enums, so they are not set: %1</source>
      <translation>diese Namen haben keinen Mock und sind nicht als Enums deklariert, also nicht gesetzt: %1</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>%1 will fail: %2</source>
      <translation>%1 wird fehlschlagen: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>these nodes are not known, so they run their children as a Sequence does: %1</source>
      <translation>diese Knoten sind unbekannt und führen ihre Kinder daher wie eine Sequence aus: %1</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>the mock "%1" names no node</source>
      <translation>der Mock "%1" nennt keinen Knoten</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>%1, since tick %2 (it interrupted %3)</source>
      <translation>%1, seit Tick %2 (hat %3 unterbrochen)</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>No decision yet: the run has not started</source>
      <translation>Noch keine Entscheidung: Der Lauf hat nicht begonnen</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>No decision yet: the agent has only just appeared</source>
      <translation>Noch keine Entscheidung: Der Agent ist gerade erst erschienen</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>No decision: no node ran in this tick</source>
      <translation>Keine Entscheidung: In diesem Tick lief kein Knoten</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>No decision: the agent is dead</source>
      <translation>Keine Entscheidung: Der Agent ist tot</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>No action, since tick %1</source>
      <translation>Keine Aktion, seit Tick %1</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>%1, since tick %2 (before that, %3)</source>
      <translation>%1, seit Tick %2 (davor %3)</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>%1 is taken to act like %2, as declared</source>
      <translation>für %1 wird wie deklariert angenommen, dass es sich wie %2 verhält</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>%1 is not known, so how it treats its children is a guess</source>
      <translation>%1 ist unbekannt; wie es seine Kinder behandelt, ist also geraten</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>%1 goes on in the next tick</source>
      <translation>%1 macht im nächsten Tick weiter</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>It did not think in this tick. These are its reasons of tick %1.</source>
      <translation>Er hat in diesem Tick nicht gedacht. Dies sind seine Gründe aus Tick %1.</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation_text.cpp" />
      <source>because  %1: %2</source>
      <translation>wegen  %1: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation_text.cpp" />
      <source>Faults</source>
      <translation>Laufzeitfehler</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation_text.cpp" />
      <source>Passed over</source>
      <translation>Übergangen</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation_text.cpp" />
      <source>Changed at tick %1</source>
      <translation>Geändert bei Tick %1</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation_text.cpp" />
      <source>Guessed</source>
      <translation>Geraten</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>the score of %1 is not a number</source>
      <translation>der Score von %1 ist keine Zahl</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1: %2, where %3</source>
      <translation>%1: %2, dabei gilt: %3</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 cannot use the value of a port</source>
      <translation>%1 kann den Wert eines Ports nicht verwenden</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>the key %1 in its port %2</source>
      <translation>der Schlüssel %1 in seinem Port %2</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 uses "%2", which is no sense, rule or key of the tree</source>
      <translation>%1 verwendet "%2", aber das ist weder Sensor noch Regel noch Schlüssel des Baums</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 has more than the %2 candidates that a Choose may have; give it a smaller radius</source>
      <translation>%1 hat mehr als die %2 Kandidaten, die ein Choose haben darf; verkleinern Sie den Radius</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 goes beyond the %2 candidates that an agent may weigh in one tick</source>
      <translation>%1 überschreitet die %2 Kandidaten, die ein Agent in einem Tick abwägen darf</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 goes beyond the %2 paths that an agent may measure in one tick</source>
      <translation>%1 überschreitet die %2 Pfade, die ein Agent in einem Tick messen darf</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 reads "%2", which is kept only if the tree names it; give the leaf a port with the default {%2}</source>
      <translation>%1 liest "%2", das nur geführt wird, wenn der Baum es nennt; geben Sie dem Blatt einen Port mit dem Standardwert {%2}</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 writes "%2", which a tree cannot change</source>
      <translation>%1 schreibt "%2", das ein Baum nicht ändern kann</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 asks for "%2", which is no kind of candidate and no fact of this game</source>
      <translation>%1 fragt nach "%2", aber das ist in diesem Spiel weder eine Art von Kandidat noch eine Eigenschaft</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 draws a shape whose numbers do not fit its form, or more than %2 numbers in a tick</source>
      <translation>%1 zeichnet eine Form mit unpassenden Zahlen oder mehr als %2 Zahlen in einem Tick</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 threw an exception</source>
      <translation>%1 hat eine Ausnahme ausgelöst</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 threw an exception: %2</source>
      <translation>%1 hat eine Ausnahme ausgelöst: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it waits for work to end, but %1 has none</source>
      <translation>er wartet auf das Ende einer Arbeit, aber %1 hat keine</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it waits for %1 to succeed</source>
      <translation>er wartet darauf, dass %1 gelingt</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it waits for %1 to fail</source>
      <translation>er wartet darauf, dass %1 fehlschlägt</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it waits for %1 to end</source>
      <translation>er wartet darauf, dass %1 endet</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it follows in the next tick</source>
      <translation>er folgt im nächsten Tick</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>another transition comes first</source>
      <translation>ein anderer Übergang geht vor</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>%1 has only just been entered, and tests it from the next tick on</source>
      <translation>%1 wurde gerade erst betreten und prüft ihn ab dem nächsten Tick</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>to %1 (%2)</source>
      <translation>nach %1 (%2)</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>no transition leads there from %1, nor from any state that can follow it</source>
      <translation>kein Übergang führt dorthin, weder von %1 noch von einem möglichen Folgezustand</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>no transition leads there from %1; the shortest way is %2</source>
      <translation>kein Übergang führt von %1 dorthin; der kürzeste Weg ist %2</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it was not tested in this tick</source>
      <translation>er wurde in diesem Tick nicht geprüft</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>%1 succeeded</source>
      <translation>%1 war erfolgreich</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>%1 failed</source>
      <translation>%1 ist fehlgeschlagen</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>In %1 since tick %2, from %3: it was forced</source>
      <translation>In %1 seit Tick %2, aus %3: es wurde erzwungen</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>In %1 since tick %2, when %3 started</source>
      <translation>In %1 seit Tick %2, als %3 startete</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>In %1 since tick %2, from %3: %4</source>
      <translation>In %1 seit Tick %2, zuvor %3: %4</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it was not ticked</source>
      <translation>er wurde nicht getickt</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it went on to %1: %2</source>
      <translation>er wechselte zu %1: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it stays in %1: %2</source>
      <translation>er bleibt in %1: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>leaf "%1"</source>
      <translation>Blatt "%1"</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>it needs a text with one letter for each tick, S, F or R, such as "RRS"</source>
      <translation>nötig ist ein Text mit einem Buchstaben pro Tick, S, F oder R, etwa "RRS"</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>value %1 must be a number, a text, a point such as [3, 4], true, false or null</source>
      <translation>Wert %1 muss eine Zahl, ein Text, ein Punkt wie [3, 4], true, false oder null sein</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>key "%1"</source>
      <translation>Schlüssel "%1"</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>"%1" must be an object, with an entry for each name</source>
      <translation>"%1" muss ein Objekt mit einem Eintrag pro Name sein</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>mocks are an object with "leaves", "blackboard" or both</source>
      <translation>Mocks sind ein Objekt mit "leaves", "blackboard" oder beidem</translation>
    </message>
    <message>
      <location filename="../core/explain/notes.cpp" />
      <source>%1 is cooling down for another %2 s, until tick %3</source>
      <translation>%1 pausiert noch %2 s, bis Tick %3</translation>
    </message>
    <message>
      <location filename="../core/explain/notes.cpp" />
      <source>%1 is still waiting, for another %2 s, until tick %3</source>
      <translation>%1 wartet noch %2 s, bis Tick %3</translation>
    </message>
    <message>
      <location filename="../core/explain/ranking.h" />
      <source>ruled out: %1</source>
      <translation>ausgeschlossen: %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 succeeded, but needs to fail</source>
      <translation>%1 war erfolgreich, muss aber fehlschlagen</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is running</source>
      <translation>%1 läuft</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 was skipped</source>
      <translation>%1 wurde übersprungen</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>switched off</source>
      <translation>ausgeschaltet</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>halted by its %1</source>
      <translation>abgebrochen durch sein %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>skipped by its %1</source>
      <translation>übersprungen durch sein %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>failed by its %1</source>
      <translation>fehlgeschlagen durch sein %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>succeeded by its %1</source>
      <translation>erfolgreich durch sein %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is not set, and only := creates a key</source>
      <translation>%1 ist nicht gesetzt, und nur := legt einen Schlüssel an</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 cannot choose, since its condition was skipped</source>
      <translation>%1 kann nicht wählen, da seine Bedingung übersprungen wurde</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 was forced to succeed</source>
      <translation>%1 wurde zum Gelingen gezwungen</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 was forced to fail</source>
      <translation>%1 wurde zum Scheitern gezwungen</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is mocked: %2</source>
      <translation>%1 ist gemockt: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has been written</source>
      <translation>%1 wurde geschrieben</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has not been written since %2 last looked</source>
      <translation>%1 wurde seit der letzten Prüfung durch %2 nicht geschrieben</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 ran out of time after %2 s</source>
      <translation>die Zeit von %1 lief nach %2 s ab</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 ran out of time</source>
      <translation>die Zeit von %1 ist abgelaufen</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 waits for a transition</source>
      <translation>%1 wartet auf einen Übergang</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is still waiting</source>
      <translation>%1 wartet noch</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 waits until its child is due again</source>
      <translation>%1 wartet, bis sein Kind wieder an der Reihe ist</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has come to the end of its children, and does not wrap around</source>
      <translation>%1 ist am Ende seiner Kinder angelangt und beginnt nicht von vorn</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 always fails</source>
      <translation>%1 schlägt immer fehl</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 always succeeds</source>
      <translation>%1 hat immer Erfolg</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has had its one run</source>
      <translation>%1 ist schon einmal gelaufen</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has no item left</source>
      <translation>%1 hat kein Element mehr</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has no turn left to give</source>
      <translation>%1 hat keinen Durchgang mehr übrig</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is overridden</source>
      <translation>in %1 wurde eingegriffen</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is held back until tick %2</source>
      <translation>%1 wird bis Tick %2 zurückgehalten</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is forced until tick %2</source>
      <translation>%1 wird bis Tick %2 erzwungen</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>passed over, since %1</source>
      <translation>übergangen, denn %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is false but counts as true, since %2</source>
      <translation>%1 ist falsch, gilt aber als wahr, denn %2</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 (sampled)</source>
      <translation>%1 (Stichprobe)</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 chose %2</source>
      <translation>%1 hat %2 gewählt</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1; and %2 more</source>
      <translation>%1; und %2 weitere</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>its score is %1</source>
      <translation>der Score ist %1</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>it scores %1, but cannot run: %2</source>
      <translation>der Score ist %1, aber sie kann nicht laufen: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>all</source>
      <translation>alle</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>no option of %1 has a score above 0</source>
      <translation>keine Option von %1 hat einen Score über 0</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>its score is not on record</source>
      <translation>der Score ist nicht aufgezeichnet</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>%1 is ruled out</source>
      <translation>%1 ist ausgeschlossen</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>%1, of which %2 is for keeping on</source>
      <translation>%1, davon %2 fürs Weitermachen</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>%1 ties at %3 with %4, which comes first</source>
      <translation>%1 liegt mit %3 gleichauf mit %4, das zuerst kommt</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>%1 lost by %2: it scores %3, and %4 %5</source>
      <translation>%1 verlor um %2: der Score ist %3, der von %4 ist %5</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>%1; it would win at %2 %3</source>
      <translation>%1; sie gewänne bei %2 %3</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it is running</source>
      <translation>er läuft</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it ran and succeeded</source>
      <translation>er lief und war erfolgreich</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it was halted with the whole tree</source>
      <translation>er wurde mit dem ganzen Baum abgebrochen</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it was halted with %1, which was %2</source>
      <translation>er wurde zusammen mit %1 abgebrochen (%2)</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it was halted by %1: %2</source>
      <translation>er wurde von %1 abgebrochen: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it only cleans up, and nothing before it has failed</source>
      <translation>er räumt nur auf, und vor ihm ist nichts fehlgeschlagen</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 has no retry left</source>
      <translation>%1 hat keinen Versuch mehr</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1, which chose %2</source>
      <translation>%1, daher wurde %2 gewählt</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it has had its turn, and %1 holds %2 now</source>
      <translation>er war schon an der Reihe, und jetzt hält %1 den Knoten %2 auf</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it has had its turn in %1</source>
      <translation>er war in %1 schon an der Reihe</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 holds %2</source>
      <translation>%1 hält %2 auf</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 failed first: %2</source>
      <translation>%1 ist vorher fehlgeschlagen: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 succeeded without it: %2</source>
      <translation>%1 war ohne ihn erfolgreich: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>the program has stopped in this tick, after %1</source>
      <translation>das Programm hat in diesem Tick nach %1 angehalten</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 waits a tick after %2</source>
      <translation>%1 wartet nach %2 einen Tick</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 has a higher priority</source>
      <translation>%1 hat höhere Priorität</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 comes first and is still running</source>
      <translation>%1 kommt zuerst und läuft noch</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>It last ran at tick %1</source>
      <translation>Er lief zuletzt bei Tick %1</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>It has not run so far</source>
      <translation>Er ist bisher nicht gelaufen</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>It has not run since tick %1, where the record of it starts</source>
      <translation>Er ist seit Tick %1, wo seine Aufzeichnung beginnt, nicht gelaufen</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Botscope map</source>
      <translation>eine Botscope-Karte</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Tiled map</source>
      <translation>eine Tiled-Karte</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>an LDtk project</source>
      <translation>ein LDtk-Projekt</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Moving AI grid</source>
      <translation>ein Gitter von Moving AI</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a .gppl level</source>
      <translation>ein .gppl-Level</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>an image</source>
      <translation>ein Bild</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a ROS map</source>
      <translation>eine ROS-Karte</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a game's log</source>
      <translation>das Log eines Spiels</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a log of BehaviorTree.CPP</source>
      <translation>ein Log von BehaviorTree.CPP</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>an SQLite database</source>
      <translation>eine SQLite-Datenbank</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a behavior tree</source>
      <translation>ein Verhaltensbaum</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a recording</source>
      <translation>eine Aufzeichnung</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>the results of a batch</source>
      <translation>das Ergebnis einer Versuchsreihe</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a file of the type "%1"</source>
      <translation>eine Datei vom Typ "%1"</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>an image of the format %1 (save it as PNG)</source>
      <translation>ein Bild im Format %1 (speichern Sie es als PNG)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Tiled %1 (open the map that uses it)</source>
      <translation>eine Tiled-Datei vom Typ %1 (öffnen Sie die Karte, die sie verwendet)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>one level of an LDtk project (open the project)</source>
      <translation>ein einzelnes Level eines LDtk-Projekts (öffnen Sie das Projekt)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Tiled project (open one of its maps)</source>
      <translation>ein Tiled-Projekt (öffnen Sie eine seiner Karten)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>the mocks of a dry run</source>
      <translation>eine Datei mit den Mocks eines Probelaufs</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>only the pointer of Git LFS to a file (run git lfs pull)</source>
      <translation>nur der Verweis von Git LFS auf eine Datei (führen Sie git lfs pull aus)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Moving AI scenario (give it to paths --scen)</source>
      <translation>ein Szenario von Moving AI (übergeben Sie es an paths --scen)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>XML whose outermost element is &lt;%1&gt;</source>
      <translation>XML mit dem äußersten Element &lt;%1&gt;</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>JSON of another program</source>
      <translation>JSON eines anderen Programms</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>YAML without the "image" and the "resolution" of a ROS map</source>
      <translation>YAML ohne "image" und "resolution" einer ROS-Karte</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a binary file of no known format</source>
      <translation>eine Binärdatei unbekannten Formats</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a text of no known format</source>
      <translation>ein Text unbekannten Formats</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>it seems to be %1, which Botscope does not read</source>
      <translation>es scheint %1 zu sein; das liest Botscope nicht</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>it seems to be %1, and not %2</source>
      <translation>es scheint %1 zu sein, und nicht %2</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>wanted</source>
      <translation>gewollt</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>taken</source>
      <translation>gewählt</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>unknown</source>
      <translation>unbekannt</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>searched</source>
      <translation>durchsucht</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>to search</source>
      <translation>zu durchsuchen</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>Aim</source>
      <translation>Zielen</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>What the agent remembers</source>
      <translation>Gedächtnis des Agenten</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>Path</source>
      <translation>Pfad</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>Steering forces</source>
      <translation>Steering-Kräfte</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>%1: %2 m/s²</source>
      <translation>%1: %2 m/s²</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>Ruled-out velocities</source>
      <translation>Ausgeschlossene Geschwindigkeiten</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Red</source>
      <translation>Rot</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Blue</source>
      <translation>Blau</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Shot</source>
      <translation>Schuss</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%1 hits %2 for %3</source>
      <translation>%1 trifft %2 mit %3 Schaden</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%1 misses %2</source>
      <translation>%1 verfehlt %2</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%1 misses</source>
      <translation>%1 schießt daneben</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Death</source>
      <translation>Tod</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%2 kills: %1</source>
      <translation>%2 tötet: %1</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%1 dies</source>
      <translation>%1 stirbt</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Respawn</source>
      <translation>Respawn</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%1 respawns</source>
      <translation>%1 respawnt</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>share of health</source>
      <translation>Gesundheitsanteil</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Senses</source>
      <translation>Sensoren</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Paths</source>
      <translation>Pfade</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Steering</source>
      <translation>Steering</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Rules</source>
      <translation>Regeln</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Recording</source>
      <translation>Aufzeichnung</translation>
    </message>
    <message>
      <location filename="../core/frame/frame.cpp" />
      <source>(%1)</source>
      <translation>(%1)</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the north door of %1</source>
      <translation>die Nordtür von %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the east door of %1</source>
      <translation>die Osttür von %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the south door of %1</source>
      <translation>die Südtür von %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the west door of %1</source>
      <translation>die Westtür von %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>door %2 of %1</source>
      <translation>Tür %2 von %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the north-west corner of %1</source>
      <translation>die Nordwestecke von %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the north-east corner of %1</source>
      <translation>die Nordostecke von %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the south-east corner of %1</source>
      <translation>die Südostecke von %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the south-west corner of %1</source>
      <translation>die Südwestecke von %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>several things are called "%1"; give a number, such as %2 or %3</source>
      <translation>mehrere Dinge heißen "%1"; geben Sie eine Nummer an, etwa %2 oder %3</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>there is nothing called "%1" at tick %2</source>
      <translation>bei Tick %2 heißt nichts "%1"</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>This run was watched over the network. It holds what was seen, and not the simulation's state, so it cannot be continued here.</source>
      <translation>Dieser Lauf wurde über das Netzwerk verfolgt. Er enthält das Gesehene, aber nicht den Zustand der Simulation, und kann daher hier nicht fortgesetzt werden.</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>This run comes from a log, which holds no simulation, so it cannot be continued here.</source>
      <translation>Dieser Lauf stammt aus einem Log, das keine Simulation enthält, und kann daher hier nicht fortgesetzt werden.</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>The program tells only its changes of status, and the ends of its ticks are inferred. Its blackboard is sampled a moment after a tick, so it is not what a condition read.</source>
      <translation>Das Programm meldet nur seine Statuswechsel, und die Enden seiner Ticks sind erschlossen. Sein Blackboard wird kurz nach einem Tick abgefragt und ist daher nicht das, was eine Bedingung gelesen hat.</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>A log of BehaviorTree.CPP holds only changes of status. It cannot tell where the agent was, what a condition read, why a leaf failed, or which leaves were skipped, and the ends of its ticks are inferred.</source>
      <translation>Ein Log von BehaviorTree.CPP enthält nur Statuswechsel. Es sagt nicht, wo der Agent war, was eine Bedingung gelesen hat, warum ein Blatt scheiterte oder welche Blätter übersprungen wurden, und die Enden seiner Ticks sind erschlossen.</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>Agent %1</source>
      <translation>Agent %1</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1 runs %2</source>
      <translation>%1 führt %2 aus</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1 has %2 %3</source>
      <translation>%1 hat %2 %3</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1 is moved to (%2, %3)</source>
      <translation>%1 wird nach (%2, %3) versetzt</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>an enemy (%1) is placed at (%2, %3)</source>
      <translation>ein Gegner (%1) wird bei (%2, %3) platziert</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1: %2 is held back for %3 s</source>
      <translation>%1: %2 wird %3 s lang zurückgehalten</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1: %2 is forced for %3 s</source>
      <translation>%1: %2 wird %3 s lang erzwungen</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1: %2 takes its runner-up for %3 s</source>
      <translation>%1: %2 nimmt %3 s lang die zweite Wahl</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>an item (%1) is placed at (%2, %3)</source>
      <translation>ein Item (%1) wird bei (%2, %3) platziert</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>there is no agent %1; the agents are numbered 0 to %2</source>
      <translation>es gibt keinen Agenten %1; die Agenten sind von 0 bis %2 nummeriert</translation>
    </message>
    <message>
      <location filename="../core/frame/tables.h" />
      <source>something</source>
      <translation>etwas</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination.cpp" />
      <source>Domination</source>
      <translation>Domination</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>Domination has no items, and no enemies but the other team; move a bot instead</source>
      <translation>Domination hat keine Items und außer dem anderen Team keine Gegner; versetzen Sie stattdessen einen Bot</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>a bot dies only by a shot, so its health must be above 0</source>
      <translation>ein Bot stirbt nur durch einen Schuss, daher muss seine Gesundheit über 0 liegen</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Full health.</source>
      <translation>Volle Gesundheit.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A full load of ammunition.</source>
      <translation>Voller Munitionsvorrat.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Between two shots.</source>
      <translation>Zwischen zwei Schüssen.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Until a killed bot returns at its spawn.</source>
      <translation>Bis ein getöteter Bot an seinem Spawn zurückkehrt.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>How far a bot sees, all round.</source>
      <translation>Wie weit ein Bot rundum sieht.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A bot this near a point captures it.</source>
      <translation>Ein Bot, der einem Punkt so nah ist, erobert ihn.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A bot of the other team this near prevents that.</source>
      <translation>Ein Bot des anderen Teams in dieser Nähe verhindert das.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>So does a bot of the owning team this near.</source>
      <translation>Ebenso ein Bot des haltenden Teams in dieser Nähe.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Score for each point owned.</source>
      <translation>Score für jeden gehaltenen Punkt.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Ammunition refills this near a resupply point.</source>
      <translation>So nah an einem Nachschubpunkt wird Munition aufgefüllt.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Aim improves below this share of top speed.</source>
      <translation>Unter diesem Anteil der Höchstgeschwindigkeit steigt die Präzision.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Up to here accuracy can reach 1; beyond, it falls with the root of the distance.</source>
      <translation>Bis hierhin kann die Präzision 1 erreichen; danach fällt sie mit der Wurzel der Entfernung.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>The time constant with which accuracy approaches its best.</source>
      <translation>Die Zeitkonstante, mit der sich die Präzision ihrem Bestwert nähert.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Share of accuracy left after firing, or being shot at and missed.</source>
      <translation>Anteil der Präzision, der nach einem eigenen Schuss oder einem gegnerischen Fehlschuss bleibt.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Damage that each successful roll of a shot adds.</source>
      <translation>Schaden, den jeder gelungene Wurf eines Schusses hinzufügt.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A shot's rolls stop at this damage.</source>
      <translation>Bei diesem Schaden enden die Würfe eines Schusses.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>The shipped trees attack an enemy this near.</source>
      <translation>Die mitgelieferten Bäume greifen einen Gegner in dieser Nähe an.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>The rookie tree fires above this accuracy.</source>
      <translation>Der Rookie-Baum schießt oberhalb dieser Präzision.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Rookies share out this many points nearest their spawn.</source>
      <translation>Rookies teilen so viele ihrem Spawn nächste Punkte unter sich auf.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Width of a generated map.</source>
      <translation>Breite einer generierten Karte.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Height of a generated map.</source>
      <translation>Höhe einer generierten Karte.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Blocks on a generated map of that size.</source>
      <translation>Blöcke auf einer generierten Karte dieser Größe.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Domination points placed on a map of that size.</source>
      <translation>Domination-Punkte auf einer Karte dieser Größe.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Resupply points placed on a map of that size.</source>
      <translation>Nachschubpunkte auf einer Karte dieser Größe.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>no enemy is in sight</source>
      <translation>kein Gegner ist in Sicht</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>%1 is not in sight</source>
      <translation>%1 ist nicht in Sicht</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>%1 is dead</source>
      <translation>%1 ist tot</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it aims at %1; accuracy is %2, needs to be above %3</source>
      <translation>er zielt auf %1; die Präzision ist %2, muss aber über %3 sein</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it takes aim at %1, so accuracy starts from 0, and needs to be above %2</source>
      <translation>er legt auf %1 an, daher beginnt die Präzision bei 0; sie muss über %2 sein</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it aims at %1; accuracy is %2, needs to be above %3, and grows only once its speed of %4 is below %5</source>
      <translation>er zielt auf %1; die Präzision ist %2, muss aber über %3 sein und wächst erst, wenn sein Tempo von %4 unter %5 liegt</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it aims at %1; accuracy is %2, needs to be above %3, but reaches only %4 at this distance</source>
      <translation>er zielt auf %1; die Präzision ist %2, muss über %3 sein, erreicht auf diese Entfernung aber nur %4</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it aims at %1; accuracy is %2, above %3</source>
      <translation>er zielt auf %1; die Präzision ist %2, über %3</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>An enemy that a Choose has found, wherever it has moved since. Any other place stands for the enemy in sight that is nearest to it.</source>
      <translation>Ein Gegner, den ein Choose gefunden hat, wo immer er inzwischen ist. Jeder andere Ort steht für den sichtbaren Gegner, der ihm am nächsten ist.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Heads for where its target will be, by default the nearest enemy in sight.</source>
      <translation>Steuert dorthin, wo sein Ziel sein wird; standardmäßig der nächste sichtbare Gegner.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Metres from the enemy at which it succeeds.</source>
      <translation>Abstand zum Gegner in Metern, bei dem er Erfolg hat.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Brakes and aims in this tick. It keeps its target while that is in sight, else takes the nearest enemy.</source>
      <translation>Bremst und zielt in diesem Tick. Behält sein Ziel, solange es in Sicht ist, und nimmt sonst den nächsten Gegner.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>It succeeds above this accuracy.</source>
      <translation>Oberhalb dieser Präzision hat er Erfolg.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>If given, it aims at the enemy in sight that is nearest to this.</source>
      <translation>Falls angegeben, zielt er auf den Gegner in Sicht, der diesem Ort am nächsten ist.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Fires a round at the enemy that the bot aims at in this tick.</source>
      <translation>Schießt einmal auf den Gegner, auf den der Bot in diesem Tick zielt.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it has no ammunition</source>
      <translation>er hat keine Munition</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it is not aiming: no Aim has run before it in this tick</source>
      <translation>er zielt nicht: in diesem Tick lief vorher kein Aim</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>waiting for the gun, until tick %1</source>
      <translation>wartet auf die Waffe, bis Tick %1</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it fires at %1, with an accuracy of %2</source>
      <translation>er schießt auf %1, mit einer Präzision von %2</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Walks towards a point without pathfinding, picking waypoints by sight and distance.</source>
      <translation>Geht ohne Pfadsuche auf einen Punkt zu und wählt Wegpunkte nach Sicht und Entfernung.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Where to.</source>
      <translation>Wohin.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Metres from the target at which it succeeds.</source>
      <translation>Abstand zum Ziel in Metern, bei dem er Erfolg hat.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Its metres a second along x and y.</source>
      <translation>Seine Meter pro Sekunde entlang x und y.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where the nearest ally within the range of sight is, walls or not.</source>
      <translation>Wo der nächste Verbündete in Sichtweite ist, auch hinter Wänden.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How far that ally is; infinite if there is none.</source>
      <translation>Wie weit dieser Verbündete weg ist; unendlich, wenn es keinen gibt.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many allies are within the range of sight, walls or not.</source>
      <translation>Wie viele Verbündete in Sichtweite sind, auch hinter Wänden.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many enemies it sees.</source>
      <translation>Wie viele Gegner er sieht.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>The health of the nearest enemy in sight.</source>
      <translation>Die Gesundheit des nächsten sichtbaren Gegners.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where the enemy in sight with the least health is.</source>
      <translation>Wo der sichtbare Gegner mit der geringsten Gesundheit ist.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>That enemy's health.</source>
      <translation>Die Gesundheit dieses Gegners.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many enemies aim at it.</source>
      <translation>Wie viele Gegner auf ihn zielen.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Whether it was shot at in the last 2 seconds, hit or not.</source>
      <translation>Ob in den letzten 2 Sekunden auf ihn geschossen wurde, ob getroffen oder nicht.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Seconds since it was shot at; infinite if never in this life.</source>
      <translation>Sekunden, seit auf ihn geschossen wurde; unendlich, wenn in diesem Leben noch nie.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where that shot came from.</source>
      <translation>Woher dieser Schuss kam.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where it last saw an enemy.</source>
      <translation>Wo er zuletzt einen Gegner gesehen hat.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Seconds since it saw an enemy; infinite if never.</source>
      <translation>Sekunden, seit er einen Gegner gesehen hat; unendlich, wenn noch nie.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Its health.</source>
      <translation>Seine Gesundheit.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Its rounds.</source>
      <translation>Seine Patronen.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Its chance to hit its target, from 0 to 1.</source>
      <translation>Seine Chance, sein Ziel zu treffen, von 0 bis 1.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where it is.</source>
      <translation>Wo er ist.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where the nearest enemy in sight is.</source>
      <translation>Wo der nächste Gegner in Sicht ist.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How far that enemy is; infinite if there is none.</source>
      <translation>Wie weit dieser Gegner entfernt ist; unendlich, wenn es keinen gibt.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Its number within its team, from 0.</source>
      <translation>Seine Nummer im Team, ab 0.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where its spawn is.</source>
      <translation>Wo sein Spawn ist.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many points its team owns.</source>
      <translation>Wie viele Punkte sein Team hält.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many points its team does not own.</source>
      <translation>Wie viele Punkte sein Team nicht hält.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Whether it aims at anyone.</source>
      <translation>Ob er auf jemanden zielt.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Whether it aims at the agent that chooses.</source>
      <translation>Ob er auf den wählenden Agenten zielt.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many allies aim at it.</source>
      <translation>Wie viele Verbündete auf ihn zielen.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Whether the agent's team owns it.</source>
      <translation>Ob er dem Team des Agenten gehört.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Whether the other team owns it.</source>
      <translation>Ob er dem anderen Team gehört.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many allies stand within guard_range of it.</source>
      <translation>Wie viele Verbündete innerhalb von guard_range um ihn stehen.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>red owns it</source>
      <translation>er gehört Rot</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>blue owns it</source>
      <translation>er gehört Blau</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>nobody owns it</source>
      <translation>er gehört niemandem</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>it is behind a wall</source>
      <translation>er ist hinter einer Wand</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>it keeps its target while that is in sight</source>
      <translation>er behält sein Ziel, solange es in Sicht ist</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>target</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Capture</source>
      <translation>Eroberung</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>%1 captures %5</source>
      <translation>%1 erobert %5</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Resupply</source>
      <translation>Nachschub</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>%1 resupplies at %5</source>
      <translation>%1 holt Nachschub bei %5</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>share of ammunition</source>
      <translation>Munitionsanteil</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>aim</source>
      <translation>Zielen</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Health</source>
      <translation>Gesundheit</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Ammunition</source>
      <translation>Munition</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Accuracy</source>
      <translation>Präzision</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Score</source>
      <translation>Score</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Points owned</source>
      <translation>Gehaltene Punkte</translation>
    </message>
    <message>
      <location filename="../core/games/survival/house_search.cpp" />
      <source>Goes into a known house that is worth searching, and visits its four corners.</source>
      <translation>Geht in ein bekanntes Haus, das eine Durchsuchung lohnt, und besucht dessen vier Ecken.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/house_search.cpp" />
      <source>Takes the house nearest to this; by default to the agent.</source>
      <translation>Nimmt das Haus, das diesem Ort am nächsten ist; standardmäßig dem Agenten.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/house_search.cpp" />
      <source>on the way to %1, which is %2 m away</source>
      <translation>auf dem Weg zu %1, noch %2 m</translation>
    </message>
    <message>
      <location filename="../core/games/survival/house_search.cpp" />
      <source>it knows of no house worth searching</source>
      <translation>er kennt kein Haus, das eine Durchsuchung lohnt</translation>
    </message>
    <message>
      <location filename="../core/games/survival/house_search.cpp" />
      <source>it is %1 m from %2; corners after that: %3</source>
      <translation>noch %1 m bis: %2; Ecken danach: %3</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Which kind; of several, the one with the least in it.</source>
      <translation>Welche Art; von mehreren das mit dem geringsten Inhalt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>it carries no %1</source>
      <translation>er trägt nichts der Art %1</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Picks up a known item within reach, and so learns its kind.</source>
      <translation>Hebt ein bekanntes Item in Reichweite auf und erfährt so dessen Art.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Takes the item nearest to this; by default to the agent.</source>
      <translation>Nimmt das Item, das diesem Ort am nächsten ist; standardmäßig dem Agenten.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>the inventory is full: all %1 slots are taken</source>
      <translation>das Inventar ist voll: alle %1 Plätze sind belegt</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>no item is within reach: it knows of none</source>
      <translation>kein Gegenstand ist in Reichweite: er kennt keinen</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>no item is within reach: %1 is %2 m away, needs to be within %3</source>
      <translation>kein Gegenstand ist in Reichweite: %1 ist %2 m entfernt, darf aber höchstens %3 entfernt sein</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>no item is within reach: %1 is behind a wall</source>
      <translation>kein Gegenstand ist in Reichweite: %1 ist hinter einer Wand</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>it picks up %1</source>
      <translation>er hebt %1 auf</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Eats food or applies a medkit.</source>
      <translation>Isst Nahrung oder wendet ein Medkit an.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Destroys a carried item.</source>
      <translation>Zerstört ein getragenes Item.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Leaves a carried item on the ground, and remembers it with its kind.</source>
      <translation>Legt ein getragenes Item ab und merkt es sich mit seiner Art.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Fires a round the way that the agent faces.</source>
      <translation>Schießt einmal in Blickrichtung des Agenten.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>waiting for the pistol, until tick %1</source>
      <translation>wartet auf die Pistole, bis Tick %1</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Sprints in this tick. Put it before a move, in a ReactiveSequence.</source>
      <translation>Sprintet in diesem Tick. Gehört vor eine Bewegung, in eine ReactiveSequence.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>it has no stamina left: stamina is %1</source>
      <translation>er hat keine Ausdauer mehr: die Ausdauer ist %1</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Dodges an enemy. Runs until it reaches the point that it chose.</source>
      <translation>Weicht einem Gegner aus. Läuft, bis der gewählte Punkt erreicht ist.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Where the enemy is.</source>
      <translation>Wo der Gegner ist.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>How far to dodge, as a share of the sight range.</source>
      <translation>Wie weit er ausweicht, als Anteil der Sichtweite.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Walks to the part of the world that it has not visited for longest.</source>
      <translation>Geht in den Teil der Welt, den er am längsten nicht besucht hat.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Its energy.</source>
      <translation>Seine Energie.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Its stamina.</source>
      <translation>Seine Ausdauer.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The rounds in all its pistols.</source>
      <translation>Die Patronen in all seinen Pistolen.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>A point behind its back, to turn round to.</source>
      <translation>Ein Punkt hinter seinem Rücken, zu dem er sich umdrehen kann.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Seconds since it was bitten; infinite if never.</source>
      <translation>Sekunden seit dem letzten Biss; unendlich, wenn er nie gebissen wurde.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Where the nearest enemy in view is.</source>
      <translation>Wo der nächste Gegner im Blickfeld ist.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>'normal', 'runner' or 'heavy'.</source>
      <translation>'normal', 'runner' oder 'heavy'.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How far the nearest unidentified item in view is.</source>
      <translation>Wie weit das nächste unbestimmte Item im Blickfeld entfernt ist.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How far the nearest known house worth searching is; 0 inside it.</source>
      <translation>Wie weit das nächste bekannte Haus entfernt ist, das eine Durchsuchung lohnt; darin 0.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Where the active checkpoint is.</source>
      <translation>Wo der aktive Checkpoint ist.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How far it is.</source>
      <translation>Wie weit dieser entfernt ist.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How much food it carries.</source>
      <translation>Wie viel Nahrung er trägt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The energy in the smallest of it.</source>
      <translation>Die Energie in der kleinsten Portion.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many medkits it carries.</source>
      <translation>Wie viele Medkits er trägt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The health in the smallest of them.</source>
      <translation>Die Gesundheit im kleinsten davon.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many loaded pistols it carries.</source>
      <translation>Wie viele geladene Pistolen er trägt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many empty pistols it carries.</source>
      <translation>Wie viele leere Pistolen er trägt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How much garbage it carries.</source>
      <translation>Wie viel Müll er trägt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many items it carries beyond what it aims to.</source>
      <translation>Wie viele Items er über sein Soll hinaus trägt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many inventory slots are empty.</source>
      <translation>Wie viele Inventarplätze frei sind.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>A step of one metre the way that it faces.</source>
      <translation>Ein Schritt von einem Meter in seine Blickrichtung.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The hits that it takes to kill the nearest enemy in view.</source>
      <translation>Die Treffer, die den nächsten sichtbaren Gegner töten.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival.cpp" />
      <source>Survival</source>
      <translation>Survival</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_game.cpp" />
      <source>the survivor carries no pistol at this tick; place one beside it instead</source>
      <translation>der Überlebende trägt in diesem Tick keine Pistole; platzieren Sie stattdessen eine neben ihm</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Side of a generated world.</source>
      <translation>Seitenlänge einer generierten Welt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Houses in a generated world of that size.</source>
      <translation>Häuser in einer generierten Welt dieser Größe.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Shortest side of a generated house.</source>
      <translation>Kürzeste Seite eines generierten Hauses.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Longest side of a generated house.</source>
      <translation>Längste Seite eines generierten Hauses.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Thickness of a generated house's walls.</source>
      <translation>Wanddicke eines generierten Hauses.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Narrowest generated door.</source>
      <translation>Schmalste generierte Tür.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Widest generated door.</source>
      <translation>Breiteste generierte Tür.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Checkpoints placed on a map that has none.</source>
      <translation>Checkpoints, die auf einer Karte ohne eigene platziert werden.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How near counts as reaching a checkpoint.</source>
      <translation>Ab welcher Nähe ein Checkpoint als erreicht gilt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Score for reaching a checkpoint.</source>
      <translation>Score für das Erreichen eines Checkpoints.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Score for picking an item up for the first time.</source>
      <translation>Score für das erste Aufheben eines Items.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Score for killing an enemy.</source>
      <translation>Score für das Töten eines Gegners.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>A run ends here even if the agent lives.</source>
      <translation>Hier endet ein Lauf, auch wenn der Agent lebt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Full energy.</source>
      <translation>Volle Energie.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Full stamina.</source>
      <translation>Volle Ausdauer.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Sprinting multiplies the speed by this.</source>
      <translation>Sprinten multipliziert die Geschwindigkeit mit diesem Wert.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Stamina that sprinting takes.</source>
      <translation>Ausdauer, die Sprinten kostet.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Stamina that walking restores.</source>
      <translation>Ausdauer, die Gehen zurückbringt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Inventory slots.</source>
      <translation>Inventarplätze.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far the agent reaches for an item.</source>
      <translation>Wie weit der Agent nach einem Item greift.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Whole width of the cone of sight.</source>
      <translation>Gesamte Breite des Sichtkegels.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far the agent sees.</source>
      <translation>Wie weit der Agent sieht.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Energy lost.</source>
      <translation>Energieverlust.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Health lost while energy is zero.</source>
      <translation>Gesundheitsverlust, solange die Energie null ist.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>From a house's outer faces to the corners searched.</source>
      <translation>Von den Außenseiten eines Hauses bis zu den durchsuchten Ecken.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Until a searched house is worth searching again.</source>
      <translation>Bis sich ein durchsuchtes Haus wieder lohnt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Evade widens the enemy's bearing by this.</source>
      <translation>Evade vergrößert den Winkel zum Gegner um diesen Wert.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>The shipped trees fire when aimed this well.</source>
      <translation>Die mitgelieferten Bäume schießen, wenn so genau gezielt ist.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Health that starts an emergency search.</source>
      <translation>Gesundheit, bei der eine Notsuche beginnt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Energy that starts an emergency search.</source>
      <translation>Energie, bei der eine Notsuche beginnt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Food that the agent aims to carry.</source>
      <translation>Nahrung, die der Agent tragen will.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Medkits that the agent aims to carry.</source>
      <translation>Medkits, die der Agent tragen will.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Pistols that the agent aims to carry.</source>
      <translation>Pistolen, die der Agent tragen will.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Items placed on a map that has none.</source>
      <translation>Items, die auf einer Karte ohne eigene platziert werden.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Until a used or destroyed item is replaced.</source>
      <translation>Bis ein benutztes oder zerstörtes Item ersetzt wird.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of medkits among items of no given kind.</source>
      <translation>Gewichtung von Medkits unter den Items ohne festgelegte Art.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of food among them.</source>
      <translation>Gewichtung von Nahrung unter ihnen.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of pistols among them.</source>
      <translation>Gewichtung von Pistolen unter ihnen.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of garbage among them.</source>
      <translation>Gewichtung von Müll unter ihnen.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Least health in a medkit.</source>
      <translation>Minimale Gesundheit in einem Medkit.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Most health in a medkit.</source>
      <translation>Maximale Gesundheit in einem Medkit.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Least energy in food.</source>
      <translation>Minimale Energie in Nahrung.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Most energy in food.</source>
      <translation>Maximale Energie in Nahrung.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Fewest rounds in a pistol.</source>
      <translation>Minimale Patronenzahl in einer Pistole.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Most rounds in a pistol.</source>
      <translation>Maximale Patronenzahl in einer Pistole.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far a shot carries.</source>
      <translation>Wie weit ein Schuss reicht.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Enemies at the start, on a map that has none.</source>
      <translation>Gegner zu Beginn, auf einer Karte ohne eigene.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Between new enemies; 0 for none.</source>
      <translation>Zwischen neuen Gegnern; 0 für keine.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Their number stops growing here.</source>
      <translation>Ab hier wächst ihre Zahl nicht mehr.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of normal ones among enemies of no given kind.</source>
      <translation>Gewichtung der normalen unter den Gegnern ohne festgelegte Art.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of runners among them.</source>
      <translation>Gewichtung der Läufer unter ihnen.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of heavy ones among them.</source>
      <translation>Gewichtung der Kolosse unter ihnen.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Speed of a normal enemy.</source>
      <translation>Geschwindigkeit eines normalen Gegners.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Speed of a runner.</source>
      <translation>Geschwindigkeit eines Läufers.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Speed of a heavy enemy.</source>
      <translation>Geschwindigkeit eines Kolosses.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Hits that kill a normal enemy.</source>
      <translation>Treffer, die einen normalen Gegner töten.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Hits that kill a runner.</source>
      <translation>Treffer, die einen Läufer töten.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Hits that kill a heavy enemy.</source>
      <translation>Treffer, die einen Koloss töten.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Radius of an enemy.</source>
      <translation>Radius eines Gegners.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far an enemy sees, all round.</source>
      <translation>Wie weit ein Gegner rundum sieht.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How long it chases after losing sight.</source>
      <translation>Wie lange er ohne Sichtkontakt weiter verfolgt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Share of its speed at which it wanders.</source>
      <translation>Anteil seiner Geschwindigkeit, mit dem er umherstreift.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Until a killed enemy returns, out of sight.</source>
      <translation>Bis ein getöteter Gegner außer Sicht zurückkehrt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Health that a bite takes.</source>
      <translation>Gesundheit, die ein Biss kostet.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Between two bites. The enemy stands still for it.</source>
      <translation>Zwischen zwei Bissen. So lange steht der Gegner still.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>The gap that a bite reaches across.</source>
      <translation>Der Abstand, den ein Biss überbrückt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survivor.cpp" />
      <source>The hits that it takes to kill it.</source>
      <translation>Die Treffer, die ihn töten.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survivor.cpp" />
      <source>Whether it chases the agent.</source>
      <translation>Ob er den Agenten verfolgt.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survivor.cpp" />
      <source>Whether the agent sees it now.</source>
      <translation>Ob der Agent es gerade sieht.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survivor.cpp" />
      <source>Seconds since it was searched; infinite if never.</source>
      <translation>Sekunden, seit es durchsucht wurde; unendlich, wenn noch nie.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>it was searched lately</source>
      <translation>es wurde kürzlich durchsucht</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>it is not in view</source>
      <translation>es ist nicht in Sicht</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>it has been visited</source>
      <translation>sie wurde schon besucht</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>house</source>
      <translation>Haus</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>corner</source>
      <translation>Ecke</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>the first is the nearest to where the search began</source>
      <translation>die erste liegt dem Beginn der Suche am nächsten</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>the second is the farthest from the first</source>
      <translation>die zweite ist am weitesten von der ersten entfernt</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>the third is the nearer to the second</source>
      <translation>die dritte liegt näher an der zweiten</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>it is the last one left</source>
      <translation>sie ist als letzte übrig</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>medkit</source>
      <translation>Medkit</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>food</source>
      <translation>Nahrung</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>pistol</source>
      <translation>Pistole</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>garbage</source>
      <translation>Müll</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>normal</source>
      <translation>normaler Gegner</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>runner</source>
      <translation>Läufer</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>heavy</source>
      <translation>Koloss</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Bite</source>
      <translation>Biss</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%2 is bitten (%1) for %3</source>
      <translation>%2 wird gebissen (%1), %3 Schaden</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Pickup</source>
      <translation>Aufheben</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%1 picks up: %2 (%3)</source>
      <translation>%1 hebt auf: %2 (%3)</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Use</source>
      <translation>Benutzen</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%1 uses: %2 (%3)</source>
      <translation>%1 benutzt: %2 (%3)</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Removal</source>
      <translation>Zerstören</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%1 destroys: %2</source>
      <translation>%1 zerstört: %2</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Drop</source>
      <translation>Ablegen</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%1 drops: %2</source>
      <translation>%1 legt ab: %2</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Checkpoint</source>
      <translation>Checkpoint</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%1 reaches %5</source>
      <translation>%1 erreicht %5</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Energy</source>
      <translation>Energie</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Stamina</source>
      <translation>Ausdauer</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>enemy %1</source>
      <translation>Gegner %1</translation>
    </message>
    <message>
      <location filename="../core/groot/attachment.cpp" />
      <source>the program has been slow to answer, so its blackboard has not been sampled throughout</source>
      <translation>das Programm hat langsam geantwortet, daher wurde sein Blackboard nicht durchgehend abgefragt</translation>
    </message>
    <message>
      <location filename="../core/groot/attachment.cpp" />
      <source>the program had hooks of another debugger, which were removed: %1</source>
      <translation>das Programm hatte Hooks eines anderen Debuggers, die entfernt wurden: %1</translation>
    </message>
    <message>
      <location filename="../core/groot/attachment.cpp" />
      <source>the program cannot be stopped, since its second port, %1, cannot be reached</source>
      <translation>das Programm lässt sich nicht anhalten, da sein zweiter Port, %1, nicht erreichbar ist</translation>
    </message>
    <message>
      <location filename="../core/groot/attachment.cpp" />
      <source>its blackboard cannot be read: %1</source>
      <translation>sein Blackboard ist nicht lesbar: %1</translation>
    </message>
    <message>
      <location filename="../core/groot/attachment.cpp" />
      <source>the program has not confirmed that its hooks are removed; it switches them off itself after 5 s without a debugger</source>
      <translation>das Programm hat das Entfernen seiner Hooks nicht bestätigt; es schaltet sie nach 5 s ohne Debugger selbst ab</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>the program's reply is malformed: %1</source>
      <translation>die Antwort des Programms ist fehlerhaft: %1</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>nothing listens at %1; the program needs a Groot2Publisher, or in Nav2 enable_groot_monitoring</source>
      <translation>unter %1 lauscht nichts; das Programm braucht einen Groot2Publisher, in Nav2 enable_groot_monitoring</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>%1 takes the connection and stays silent; it is frozen, or it is no Groot2 port</source>
      <translation>%1 nimmt die Verbindung an und schweigt; es hängt, oder es ist kein Groot2-Port</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>the program at %1 does not answer</source>
      <translation>das Programm unter %1 antwortet nicht</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>%1 has closed the connection without a reply; it is no Groot2 port, or its reply has more than %2 MiB</source>
      <translation>%1 hat die Verbindung ohne Antwort geschlossen; es ist kein Groot2-Port, oder die Antwort hat mehr als %2 MiB</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>the program at %1 has left</source>
      <translation>das Programm unter %1 ist nicht mehr da</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>the program has refused the request '%1': %2</source>
      <translation>das Programm hat die Anfrage '%1' abgelehnt: %2</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>Detached: %1.</source>
      <translation>Getrennt: %1.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>Botscope is no longer attached to %1.</source>
      <translation>Botscope ist nicht mehr mit %1 verbunden.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>Calling %1…</source>
      <translation>Verbinde mit %1…</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>Waiting: %1.</source>
      <translation>Warte: %1.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>The program at %1 is slow to answer.</source>
      <translation>Das Programm unter %1 antwortet langsam.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>The program is stopped before its next tick.</source>
      <translation>Das Programm ist vor seinem nächsten Tick angehalten.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>The program is stopped before %1.</source>
      <translation>Das Programm ist vor %1 angehalten.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>Attached to %1. The program runs on while you pause or rewind.</source>
      <translation>Mit %1 verbunden. Das Programm läuft weiter, während Sie pausieren oder zurückspulen.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>%1 Warning: %2</source>
      <translation>%1 Warnung: %2</translation>
    </message>
    <message>
      <location filename="../core/groot/link.cpp" />
      <source>cannot connect to %1: %2</source>
      <translation>keine Verbindung zu %1 möglich: %2</translation>
    </message>
    <message>
      <location filename="../core/groot/program_recorder.cpp" />
      <source>its blackboard has more than %1 keys, or keeps getting new ones, so some are left out</source>
      <translation>sein Blackboard hat mehr als %1 Schlüssel oder bekommt ständig neue, daher fehlen einige</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>"%1" is no address such as 127.0.0.1:1667</source>
      <translation>"%1" ist keine Adresse wie 127.0.0.1:1667</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>the header of its reply has %1 bytes, and not %2</source>
      <translation>der Kopf seiner Antwort hat %1 Bytes statt %2</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>it speaks version %1 of the protocol, and Botscope version %2</source>
      <translation>es spricht Version %1 des Protokolls, Botscope Version %2</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>its reply answers another request</source>
      <translation>seine Antwort gilt einer anderen Anfrage</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>its transitions have %1 bytes, which is no multiple of %2</source>
      <translation>seine Übergänge haben %1 Bytes, was kein Vielfaches von %2 ist</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>its statuses have %1 bytes, which is no multiple of %2</source>
      <translation>seine Statusangaben haben %1 Bytes, was kein Vielfaches von %2 ist</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>it is no MessagePack, or has more than %1 values, %2 keys in one object or %3 levels</source>
      <translation>es ist kein MessagePack oder hat mehr als %1 Werte, %2 Schlüssel in einem Objekt oder %3 Ebenen</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>values may be nested %1 deep at most</source>
      <translation>Werte dürfen höchstens %1 Ebenen tief verschachtelt sein</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>an object may have %1 keys at most</source>
      <translation>ein Objekt darf höchstens %1 Schlüssel haben</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>the file is cut off: it ends in the middle of its JSON</source>
      <translation>die Datei ist abgeschnitten: sie endet mitten im JSON</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>this is not valid JSON: %1</source>
      <translation>das ist kein gültiges JSON: %1</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>an object in braces was expected</source>
      <translation>ein Objekt in geschweiften Klammern wurde erwartet</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" is missing; is "%2" a misspelling of it?</source>
      <translation>"%1" fehlt; ist "%2" ein Tippfehler dafür?</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" is missing</source>
      <translation>"%1" fehlt</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" must be a number</source>
      <translation>"%1" muss eine Zahl sein</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" must be above zero</source>
      <translation>"%1" muss größer als null sein</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" must be a text in quotes</source>
      <translation>"%1" muss ein Text in Anführungszeichen sein</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" must be a list of %2 numbers</source>
      <translation>"%1" muss eine Liste aus %2 Zahlen sein</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" must be a list in square brackets</source>
      <translation>"%1" muss eine Liste in eckigen Klammern sein</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>the key "%1" is not known; did you mean "%2"?</source>
      <translation>der Schlüssel "%1" ist unbekannt; meinten Sie "%2"?</translation>
    </message>
    <message>
      <location filename="../core/json/json.h" />
      <source>"%1" cannot be "%2"</source>
      <translation>"%1" kann nicht "%2" sein</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it is inside a wall or too close to one; a run uses the nearest free point</source>
      <translation>liegt in einer Wand oder zu nah an einer; ein Lauf verwendet den nächsten freien Punkt</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be reached from %1</source>
      <translation>ist von %1 aus nicht erreichbar</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be reached</source>
      <translation>ist nicht erreichbar</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be entered: it has no door</source>
      <translation>es kann nicht betreten werden: es hat keine Tür</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be entered: its doors are blocked or too narrow</source>
      <translation>es kann nicht betreten werden: seine Türen sind blockiert oder zu schmal</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>%1; the gap at (%2, %3) is %4 m wide, and needs to be %5 m</source>
      <translation>%1; die Lücke bei (%2, %3) ist %4 m breit, nötig sind %5 m</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>the door on the side "%1" is too narrow</source>
      <translation>die Tür auf der Seite „%1“ ist zu schmal</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>the map has no free space for an agent of radius %1; remove obstacles or enlarge it</source>
      <translation>die Karte hat keinen freien Platz für einen Agenten mit Radius %1; entfernen Sie Hindernisse oder vergrößern Sie die Karte</translation>
    </message>
    <message>
      <location filename="../core/live/listener.cpp" />
      <source>its last entry is cut off, and is left out</source>
      <translation>der letzte Eintrag ist abgeschnitten und wird weggelassen</translation>
    </message>
    <message>
      <location filename="../core/live/listener.cpp" />
      <source>a line may have %1 MiB at most</source>
      <translation>eine Zeile darf höchstens %1 MiB groß sein</translation>
    </message>
    <message>
      <location filename="../core/live/listener.cpp" />
      <source>no header has come in %1 s</source>
      <translation>in %1 s ist kein Header gekommen</translation>
    </message>
    <message>
      <location filename="../core/live/listener.cpp" />
      <source>it has been silent for %1 s, and another game waits</source>
      <translation>es schweigt seit %1 s, und ein anderes Spiel wartet</translation>
    </message>
    <message>
      <location filename="../core/live/listener.cpp" />
      <source>the connection was ended: %1</source>
      <translation>die Verbindung wurde beendet: %1</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>Listening has ended: %1</source>
      <translation>Das Warten ist beendet: %1</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>Botscope no longer listens for the game.</source>
      <translation>Botscope wartet nicht mehr auf das Spiel.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>The game has left. Waiting for it on %1.</source>
      <translation>Das Spiel hat sich getrennt. Es wird auf %1 erwartet.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>Waiting for a game on %1.</source>
      <translation>Warten auf ein Spiel auf %1.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>The game is paused. Step it, or play to let it run on.</source>
      <translation>Das Spiel ist angehalten. Gehen Sie schrittweise weiter, oder spielen Sie ab, damit es weiterläuft.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>The game is live.</source>
      <translation>Das Spiel läuft live.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>The game is live. It does not allow control, so it runs on while you pause.</source>
      <translation>Das Spiel läuft live. Es erlaubt keine Steuerung und läuft daher weiter, während Sie anhalten.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>%1 Another game waits until this one leaves.</source>
      <translation>%1 Ein anderes Spiel wartet, bis dieses sich trennt.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>%1 Its log has a fault: %2</source>
      <translation>%1 Sein Log hat einen Fehler: %2</translation>
    </message>
    <message>
      <location filename="../core/live/tcp_port.cpp" />
      <source>"%1" is no address in numbers, such as 127.0.0.1</source>
      <translation>"%1" ist keine Adresse in Zahlen wie 127.0.0.1</translation>
    </message>
    <message>
      <location filename="../core/live/tcp_port.cpp" />
      <source>cannot listen on %1, port %2: %3</source>
      <translation>auf %1, Port %2, kann nicht gewartet werden: %3</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>it does not start with %1, as the logs of BehaviorTree.CPP 4 do</source>
      <translation>die Datei beginnt nicht mit %1 wie die Logs von BehaviorTree.CPP 4</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>its tree is said to be larger than %1 MiB</source>
      <translation>der Baum ist angeblich größer als %1 MiB</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>it is cut off before its first record</source>
      <translation>die Datei ist vor ihrem ersten Datensatz abgeschnitten</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_tree.cpp" />
      <source>its tree cannot be read: %1</source>
      <translation>der Baum ist nicht lesbar: %1</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_tree.cpp" />
      <source>&lt;%1&gt; has no _uid</source>
      <translation>&lt;%1&gt; hat keine _uid</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_tree.cpp" />
      <source>two copies of a subtree differ</source>
      <translation>zwei Kopien eines Teilbaums unterscheiden sich</translation>
    </message>
    <message>
      <location filename="../core/logs/json_log_reader.cpp" />
      <source>it is not one JSON object, and is skipped</source>
      <translation>sie ist kein einzelnes JSON-Objekt und wird übersprungen</translation>
    </message>
    <message>
      <location filename="../core/logs/json_log_reader.cpp" />
      <source>it has neither "time" nor "tick", and is skipped</source>
      <translation>sie hat weder "time" noch "tick" und wird übersprungen</translation>
    </message>
    <message>
      <location filename="../core/logs/json_log_reader.cpp" />
      <source>%1, so the line is skipped</source>
      <translation>%1, daher wird die Zeile übersprungen</translation>
    </message>
    <message>
      <location filename="../core/logs/json_repair.cpp" />
      <source>a text has half of a character, %1, which is replaced</source>
      <translation>ein Text hat ein halbes Zeichen, %1, das ersetzt wird</translation>
    </message>
    <message>
      <location filename="../core/logs/json_repair.cpp" />
      <source>%1 has more digits than a number can hold, and is rounded</source>
      <translation>%1 hat mehr Stellen, als eine Zahl fassen kann, und wird gerundet</translation>
    </message>
    <message>
      <location filename="../core/logs/json_repair.cpp" />
      <source>it is not UTF-8, and is read as Windows-1252</source>
      <translation>sie ist nicht in UTF-8 und wird als Windows-1252 gelesen</translation>
    </message>
    <message>
      <location filename="../core/logs/library_frames.cpp" />
      <source>Seconds in this action</source>
      <translation>Sekunden in dieser Aktion</translation>
    </message>
    <message>
      <location filename="../core/logs/library_run.cpp" />
      <source>the tree has no node with the UID %1</source>
      <translation>der Baum hat keinen Knoten mit der UID %1</translation>
    </message>
    <message>
      <location filename="../core/logs/library_run.cpp" />
      <source>%1 is no status</source>
      <translation>%1 ist kein Status</translation>
    </message>
    <message>
      <location filename="../core/logs/library_run.cpp" />
      <source>%1 s is later than a recording can last</source>
      <translation>%1 s ist später, als eine Aufzeichnung dauern kann</translation>
    </message>
    <message>
      <location filename="../core/logs/library_run.cpp" />
      <source>the script of %1 cannot be read, so it is not explained: %2</source>
      <translation>das Skript von %1 ist nicht lesbar und wird daher nicht erklärt: %2</translation>
    </message>
    <message>
      <location filename="../core/logs/library_run.cpp" />
      <source>its clock was set back by %1 s in all, so later times are shifted by that much</source>
      <translation>seine Uhr wurde um insgesamt %1 s zurückgestellt, daher sind spätere Zeiten um so viel verschoben</translation>
    </message>
    <message>
      <location filename="../core/logs/log_entries.cpp" />
      <source>"%1" is no key of a log, and is left out; a game's own go into "values"</source>
      <translation>"%1" ist kein Schlüssel eines Logs und wird weggelassen; spieleigene gehören in "values"</translation>
    </message>
    <message>
      <location filename="../core/logs/log_entries.cpp" />
      <source>"%1" is no key in "%2", and is left out</source>
      <translation>"%1" ist kein Schlüssel in "%2" und wird weggelassen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_entries.cpp" />
      <source>a point has three numbers, and the third is taken for its height; say "ground": "xz" in the header if that is y, and else "xy"</source>
      <translation>ein Punkt hat drei Zahlen, und die dritte gilt als seine Höhe; schreiben Sie "ground": "xz" in den Header, wenn das y ist, und sonst "xy"</translation>
    </message>
    <message>
      <location filename="../core/logs/log_entries.h" />
      <source>the number must be from %1 to %2</source>
      <translation>die Zahl muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>a log starts with a header such as %1</source>
      <translation>ein Log beginnt mit einem Header wie %1</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>a log may have %1 walls at most</source>
      <translation>ein Log darf höchstens %1 Wände haben</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>"%1" is left out, since no file that a connection names is opened</source>
      <translation>"%1" wird weggelassen, da keine Datei geöffnet wird, die eine Verbindung nennt</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>"agents" must be a whole number from 1 to %1</source>
      <translation>"agents" muss eine ganze Zahl von 1 bis %1 sein</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>"%1" must be true or false</source>
      <translation>"%1" muss true oder false sein</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>the backdrop %1 is not there</source>
      <translation>das Hintergrundbild %1 ist nicht vorhanden</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>"%1" is no key of a header, and is left out</source>
      <translation>"%1" ist kein Schlüssel eines Headers und wird weggelassen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>only a .db3 has sessions</source>
      <translation>nur eine .db3 hat Sitzungen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>it is in UTF-16; a log must be in UTF-8</source>
      <translation>die Datei ist in UTF-16; ein Log muss in UTF-8 sein</translation>
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>it has been started afresh while it was read</source>
      <translation>die Datei wurde während des Lesens neu begonnen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>it holds no tick</source>
      <translation>das Log enthält keinen Tick</translation>
    </message>
    <message>
      <location filename="../core/logs/log_mind.cpp" />
      <source>a tick may have %1 results of one agent's nodes; further ones are left out</source>
      <translation>ein Tick darf %1 Ergebnisse der Knoten eines Agenten haben; weitere werden weggelassen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_mind.cpp" />
      <source>"decision" names a node that the tree lacks</source>
      <translation>"decision" nennt einen Knoten, den der Baum nicht hat</translation>
    </message>
    <message>
      <location filename="../core/logs/log_mind.cpp" />
      <source>an agent may have %1 choices of different names; the oldest ones end</source>
      <translation>ein Agent darf %1 Wahlen mit verschiedenen Namen haben; die ältesten enden</translation>
    </message>
    <message>
      <location filename="../core/logs/log_mind.cpp" />
      <source>an agent may have %1 shapes at a time; further ones are left out</source>
      <translation>ein Agent darf %1 Formen zugleich haben; weitere werden weggelassen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>there are too many different keys or labels; further ones are left out</source>
      <translation>es gibt zu viele verschiedene Schlüssel oder Bezeichnungen; weitere werden ausgelassen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>Frame time</source>
      <translation>Frame-Zeit</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>a log may have %1 trees; further ones are left out</source>
      <translation>ein Log darf %1 Bäume haben; weitere werden weggelassen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>the tree "%1" is left out: %2</source>
      <translation>der Baum "%1" wird weggelassen: %2</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>"trees" has no tree "%1"</source>
      <translation>"trees" hat keinen Baum "%1"</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>several nodes are called "%1", so it is skipped; in place of the name, write one of %2</source>
      <translation>mehrere Knoten heißen "%1", daher wird der Eintrag übersprungen; schreiben Sie statt des Namens eines von %2</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>the tree has no node %1; they are numbered from 0 to %2</source>
      <translation>der Baum hat keinen Knoten %1; die Knoten sind von 0 bis %2 nummeriert</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>a node is named, but the agent has no tree; give one with "tree" in the header</source>
      <translation>ein Knoten wird genannt, aber der Agent hat keinen Baum; geben Sie einen mit "tree" im Header an</translation>
    </message>
    <message>
      <location filename="../core/logs/log_source.cpp" />
      <source>Only the start of the log could be read. %1</source>
      <translation>Nur der Anfang des Logs konnte gelesen werden. %1</translation>
    </message>
    <message>
      <location filename="../core/logs/log_source.cpp" />
      <source>Reading %1: %2%</source>
      <translation>%1 wird gelesen: %2 %</translation>
    </message>
    <message>
      <location filename="../core/logs/log_source.cpp" />
      <source>This is the log %1. What is added to it appears here.</source>
      <translation>Dies ist das Log %1. Was dort hinzukommt, erscheint hier.</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>time runs backward, from tick %1 to %2</source>
      <translation>die Zeit läuft rückwärts, von Tick %1 auf %2</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>"time" is taken for a date, and is counted from this line</source>
      <translation>"time" gilt als Datum und wird ab dieser Zeile gezählt</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>time runs backward, from %1 to %2 s</source>
      <translation>die Zeit läuft rückwärts, von %1 auf %2 s</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>"time" starts again while "tick" goes on, so it is counted on from the tick before</source>
      <translation>"time" beginnt neu, während "tick" weiterläuft, und wird daher vom vorigen Tick an weitergezählt</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>"time" goes down, and is left out; it is the game's clock, not the length of a frame</source>
      <translation>"time" nimmt ab und wird weggelassen; gemeint ist die Uhr des Spiels, nicht die Länge eines Frames</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>a log may have %1 ticks at most</source>
      <translation>ein Log darf höchstens %1 Ticks haben</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>"time" does not go on; it is the game's clock, not the length of a frame</source>
      <translation>"time" schreitet nicht fort; gemeint ist die Uhr des Spiels, nicht die Länge eines Frames</translation>
    </message>
    <message>
      <location filename="../core/logs/log_tree.cpp" />
      <source>a node of the tree cannot be read: %1</source>
      <translation>ein Knoten des Baums ist nicht lesbar: %1</translation>
    </message>
    <message>
      <location filename="../core/logs/log_tree.cpp" />
      <source>a tree that comes over a connection cannot include files</source>
      <translation>ein Baum, der über eine Verbindung kommt, kann keine Dateien einbinden</translation>
    </message>
    <message>
      <location filename="../core/logs/log_warnings.cpp" />
      <source>"%1" cannot have %2, so that is skipped</source>
      <translation>"%1" darf nicht %2 enthalten, daher wird das übersprungen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_warnings.cpp" />
      <source>%1 (and %2 more like it)</source>
      <translation>%1 (und %2 weitere dieser Art)</translation>
    </message>
    <message>
      <location filename="../core/logs/log_warnings.cpp" />
      <source>further warnings of other kinds: %1</source>
      <translation>weitere Warnungen anderer Art: %1</translation>
    </message>
    <message>
      <location filename="../core/logs/log_warnings.cpp" />
      <source>%1. Further warnings, which Edit's Problems panel lists: %2</source>
      <translation>%1. Weitere Warnungen, die das Feld „Probleme“ unter „Bearbeiten“ auflistet: %2</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>a log may have %1 agents and things at a time, and %2 agents in all; further ones are left out</source>
      <translation>ein Log darf %1 Agenten und Dinge zugleich haben und %2 Agenten insgesamt; weitere werden weggelassen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>the thing %1 has a position that is not a number, and is not drawn</source>
      <translation>das Ding %1 hat eine Position, die keine Zahl ist, und wird nicht gezeichnet</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>a tick may have %1 events; further ones are left out</source>
      <translation>ein Tick darf %1 Ereignisse haben; weitere werden weggelassen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>"%1" does not fit the phases of the earlier lines, and is left out</source>
      <translation>"%1" passt nicht zu den Phasen der früheren Zeilen und wird weggelassen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>the game and each agent may offer %1 numbers; further ones are left out</source>
      <translation>das Spiel und jeder Agent dürfen %1 Zahlen anbieten; weitere werden weggelassen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>a line describes an agent, but has no "agent"; that part of it is skipped</source>
      <translation>eine Zeile beschreibt einen Agenten, hat aber kein "agent"; dieser Teil wird übersprungen</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>tick %1 refers to a node, a layer or a label that the header lacks</source>
      <translation>Tick %1 verweist auf einen Knoten, eine Ebene oder eine Bezeichnung, die in der Kopfzeile fehlt</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>it cannot be read as a log of BehaviorTree.CPP's SqliteLogger: %1</source>
      <translation>es ist nicht als Log des SqliteLogger von BehaviorTree.CPP lesbar: %1</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>a log may have %1 sessions at most</source>
      <translation>ein Log darf höchstens %1 Sitzungen haben</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>it has no transition of a session %1; its sessions are numbered from %2 to %3</source>
      <translation>es hat keinen Übergang einer Sitzung %1; seine Sitzungen haben die Nummern %2 bis %3</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>it holds %1 sessions, numbered from %2, and those before %3 are left out; "botscope import --session" takes any one</source>
      <translation>es enthält %1 Sitzungen ab Nummer %2, und die vor %3 werden ausgelassen; "botscope import --session" nimmt eine beliebige</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>a timestamp is no whole number, or lies years from the first</source>
      <translation>ein Zeitstempel ist keine ganze Zahl oder liegt Jahre vom ersten entfernt</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>session %1</source>
      <translation>Sitzung %1</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>timestamp %1</source>
      <translation>Zeitstempel %1</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>obstacle</source>
      <translation>Hindernis</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>domination point</source>
      <translation>Domination-Punkt</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>resupply point</source>
      <translation>Nachschubpunkt</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>spawn</source>
      <translation>Spawn</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>checkpoint</source>
      <translation>Checkpoint</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>item</source>
      <translation>Item</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>marker</source>
      <translation>Marker</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>enemy</source>
      <translation>Gegner</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>%1 %2 "%3"</source>
      <translation>%1 %2 "%3"</translation>
    </message>
    <message>
      <location filename="../core/map/symmetry.cpp" />
      <source>it breaks the symmetry: it has no twin at (%1, %2)</source>
      <translation>bricht die Symmetrie: Bei (%1, %2) fehlt der Zwilling</translation>
    </message>
    <message>
      <location filename="../core/map/symmetry.cpp" />
      <source>it breaks the symmetry: it lies in the middle, but one of its doors has no twin</source>
      <translation>bricht die Symmetrie: Es liegt in der Mitte, aber einer seiner Türen fehlt der Zwilling</translation>
    </message>
    <message>
      <location filename="../core/map/symmetry.cpp" />
      <source>it breaks the symmetry: its twin, %1, has other doors or walls</source>
      <translation>bricht die Symmetrie: Sein Zwilling, %1, hat andere Türen oder Wände</translation>
    </message>
    <message>
      <location filename="../core/map/symmetry.cpp" />
      <source>it breaks the symmetry: its twin, %1, is of another kind</source>
      <translation>bricht die Symmetrie: Sein Zwilling, %1, ist von anderer Art</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>walls %1 thick leave no room inside; enlarge the house</source>
      <translation>Wände der Dicke %1 lassen innen keinen Platz; vergrößern Sie das Haus</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>a door on the side "%1" reaches past the corner</source>
      <translation>eine Tür an der Seite "%1" ragt über die Ecke hinaus</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>a polygon needs three points at least</source>
      <translation>ein Polygon braucht mindestens drei Punkte</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>the polygon has no area</source>
      <translation>das Polygon hat keine Fläche</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>the polygon crosses itself</source>
      <translation>das Polygon kreuzt sich selbst</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>a hole lies outside the polygon or inside another hole</source>
      <translation>ein Loch liegt außerhalb des Polygons oder in einem anderen Loch</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>it lies outside the map's bounds</source>
      <translation>liegt außerhalb der Kartengrenzen</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"%1" has %2, but the limit is %3</source>
      <translation>"%1" enthält %2, aber das Limit ist %3</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"%1" needs three or more points, each written as [x, y]</source>
      <translation>"%1" braucht mindestens drei Punkte, jeweils als [x, y]</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>a house may have %1 doors at most</source>
      <translation>ein Haus darf höchstens %1 Türen haben</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>door %1: %2</source>
      <translation>Tür %1: %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"id" must be a whole number from 0 to %1</source>
      <translation>"id" muss eine ganze Zahl von 0 bis %1 sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>entry %1 of "objects"</source>
      <translation>Eintrag %1 von "objects"</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>its id is past the limit, so it gets the id %1</source>
      <translation>die ID liegt über der Grenze und wird daher durch %1 ersetzt</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>its id is taken, so it gets the id %1</source>
      <translation>die ID ist schon vergeben und wird daher durch %1 ersetzt</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>this is not a Botscope map: "format" must be "botscope-map"</source>
      <translation>das ist keine Botscope-Karte: "format" muss "botscope-map" sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>this map has format version %1, but this Botscope reads up to version %2; use a newer one</source>
      <translation>diese Karte hat Formatversion %1, aber dieses Botscope liest nur bis Version %2; verwenden Sie ein neueres</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>there is no format version %1</source>
      <translation>es gibt keine Formatversion %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"bounds" is left, top, right, bottom, and must be at least %1 m wide and high</source>
      <translation>"bounds" ist links, oben, rechts, unten und muss mindestens %1 m breit und hoch sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"rules" must be an object of names and numbers</source>
      <translation>"rules" muss ein Objekt aus Namen und Zahlen sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>the rule "%1" must be a number</source>
      <translation>die Regel "%1" muss eine Zahl sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"image" must name a file</source>
      <translation>"image" muss eine Datei nennen</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"opacity" must be from 0 to 1</source>
      <translation>"opacity" muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"%1" is kept, but not used: %2</source>
      <translation>"%1" bleibt erhalten, wird aber nicht verwendet: %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>%1 is no usable coordinate; this is not a gppl level, or it is damaged</source>
      <translation>%1 ist keine brauchbare Koordinate; das ist kein gppl-Level, oder es ist beschädigt</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>%1 is no usable count; this is not a gppl level, or it is damaged</source>
      <translation>%1 ist keine brauchbare Anzahl; das ist kein gppl-Level, oder es ist beschädigt</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>the file is cut off: %1 entries should follow</source>
      <translation>die Datei ist abgeschnitten: es müssten %1 Einträge folgen</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>the file is cut off</source>
      <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>a world of %1 by %2 is too small; this is not a gppl level, or it is damaged</source>
      <translation>eine Welt von %1 mal %2 ist zu klein; das ist kein gppl-Level, oder es ist beschädigt</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>a house's size must be above zero</source>
      <translation>die Größe eines Hauses muss über null liegen</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>a house may have %1 walls at most</source>
      <translation>ein Haus darf höchstens %1 Wände haben</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>what follows the last house is ignored</source>
      <translation>was auf das letzte Haus folgt, wird ignoriert</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>it has %1 by %2 pixels, but an image must have from 1 to %3 along each side</source>
      <translation>es hat %1 mal %2 Pixel, ein Bild muss aber an jeder Seite 1 bis %3 haben</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>this PNG is damaged or cut off: %1</source>
      <translation>dieses PNG ist beschädigt oder abgeschnitten: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>a PGM's header needs its width, its height, and a white from 1 to %1</source>
      <translation>der Kopf eines PGM braucht Breite, Höhe und ein Weiß von 1 bis %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>the file is cut off: it has too few bytes for its %1 by %2 pixels</source>
      <translation>die Datei ist abgeschnitten: Sie hat zu wenige Bytes für ihre %1 mal %2 Pixel</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>pixel %1 is missing, or is no number from 0 to %2</source>
      <translation>Pixel %1 fehlt oder ist keine Zahl von 0 bis %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>this is neither a PNG nor a PGM image</source>
      <translation>dies ist weder ein PNG- noch ein PGM-Bild</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>"%1" must be a number from %2 to %3</source>
      <translation>"%1" muss eine Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>"origin" must be a list such as [-10.0, -10.0, 0.0]</source>
      <translation>"origin" muss eine Liste wie [-10.0, -10.0, 0.0] sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>the yaw of its origin is left out, so the map is not turned</source>
      <translation>der Gierwinkel des Ursprungs wird ausgelassen, die Karte also nicht gedreht</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>a ROS map needs the keys "image", "resolution" and "origin"</source>
      <translation>eine ROS-Karte braucht die Schlüssel "image", "resolution" und "origin"</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>"negate" must be 0 or 1</source>
      <translation>"negate" muss 0 oder 1 sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>"%1" is missing, so it is taken to be %2</source>
      <translation>"%1" fehlt, daher wird %2 angenommen</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>the image "%1" is missing, so the one of that name beside this file is taken</source>
      <translation>das Bild "%1" fehlt, daher wird das gleichnamige neben dieser Datei genommen</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>the whole map would be solid</source>
      <translation>die ganze Karte wäre fest</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>this is not valid YAML: %1</source>
      <translation>dies ist kein gültiges YAML: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>light pixels became walls: %1 of %2; a pixel is %3 m</source>
      <translation>helle Pixel wurden zu Wänden: %1 von %2; ein Pixel misst %3 m</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>dark pixels became walls: %1 of %2; a pixel is %3 m</source>
      <translation>dunkle Pixel wurden zu Wänden: %1 von %2; ein Pixel misst %3 m</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>nothing is solid, so the map has no obstacle</source>
      <translation>nichts ist massiv, daher hat die Karte kein Hindernis</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>%1 lies beside it; if that is its ROS map, import that for the right scale and the unknown cells</source>
      <translation>%1 liegt daneben; wenn das seine ROS-Karte ist, importieren Sie diese, um den richtigen Maßstab und die unbekannten Zellen zu erhalten</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>a reference image must be an ordinary file</source>
      <translation>ein Vorlagebild muss eine gewöhnliche Datei sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>occupied pixels (%1) and unknown ones (%2) became walls, and %3 are free; a pixel is %4 m, and y is negated</source>
      <translation>belegte Pixel (%1) und unbekannte (%2) wurden zu Wänden, und %3 sind frei; ein Pixel misst %4 m, und y ist negiert</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_path.cpp" />
      <source>the reference image %1 is missing</source>
      <translation>das Vorlagebild %1 fehlt</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>domination points: %1</source>
      <translation>Domination-Punkte: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>resupply points: %1</source>
      <translation>Nachschubpunkte: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>spawns: %1</source>
      <translation>Startpunkte: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>checkpoints: %1</source>
      <translation>Checkpoints: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>items: %1</source>
      <translation>Gegenstände: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>enemies: %1</source>
      <translation>Gegner: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>markers: %1</source>
      <translation>Marker: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>layer "%1"</source>
      <translation>Ebene "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>walls: %1</source>
      <translation>Wände: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>ground: %1</source>
      <translation>Boden: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>its objects were left out: %1</source>
      <translation>ihre Objekte wurden ausgelassen: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>its tiles were left out: %1</source>
      <translation>ihre Tiles wurden ausgelassen: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>its objects became %1</source>
      <translation>ihre Objekte ergaben %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>its tiles became %1</source>
      <translation>ihre Tiles ergaben %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>%1; left out: %2</source>
      <translation>%1; ausgelassen: %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/map_file.cpp" />
      <source>a map</source>
      <translation>eine Karte</translation>
    </message>
    <message>
      <location filename="../core/map_io/map_file.cpp" />
      <source>only a map of Tiled or LDtk has layers to choose from</source>
      <translation>nur eine Karte von Tiled oder LDtk hat Ebenen zur Auswahl</translation>
    </message>
    <message>
      <location filename="../core/map_io/map_file.cpp" />
      <source>only an LDtk project has levels to choose from</source>
      <translation>nur ein LDtk-Projekt hat Level zur Auswahl</translation>
    </message>
    <message>
      <location filename="../core/map_io/map_file.cpp" />
      <source>only a plain image can be inverted</source>
      <translation>nur ein einfaches Bild lässt sich invertieren</translation>
    </message>
    <message>
      <location filename="../core/map_io/map_file.cpp" />
      <source>maps are written as .botmap files; choose a name that ends so</source>
      <translation>Karten werden als .botmap-Dateien geschrieben; wählen Sie einen Namen mit dieser Endung</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>the file is cut off before the line "map"</source>
      <translation>die Datei ist vor der Zeile "map" abgeschnitten</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>this is not a Moving AI grid: "type", "height", "width" or "map" was expected</source>
      <translation>das ist kein Moving-AI-Raster: "type", "height", "width" oder "map" wurde erwartet</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>the %1 must be a whole number from 1 to %2, not %3</source>
      <translation>%1 muss eine ganze Zahl von 1 bis %2 sein, nicht %3</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>"width" and "height" must come before "map"</source>
      <translation>"width" und "height" müssen vor "map" stehen</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>a row needs %1 columns, but this has %2</source>
      <translation>eine Zeile braucht %1 Spalten, aber diese hat %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>"%1" is not the number of a cell</source>
      <translation>"%1" ist nicht die Nummer einer Zelle</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>the file is cut off: it has %1 of its %2 rows</source>
      <translation>die Datei ist abgeschnitten: sie hat %1 ihrer %2 Zeilen</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>a cell must be one of . G S @ O T W</source>
      <translation>eine Zelle muss eines der Zeichen . G S @ O T W sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>this row has %1 cells, but the width is %2</source>
      <translation>diese Zeile hat %1 Zellen, aber die Breite ist %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>there are more rows than the height of %1</source>
      <translation>es gibt mehr Zeilen, als die Höhe von %1 zulässt</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>with cells of %1 m, the map's sides would not be from %2 to %3 m</source>
      <translation>mit Zellen von %1 m lägen die Seiten der Karte nicht zwischen %2 und %3 m</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>this is not a Moving AI scenario: it must start with "version 1", or with a row</source>
      <translation>dies ist kein Szenario von Moving AI: Es muss mit "version 1" oder einer Datenzeile beginnen</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>it names the map "%1", and is run on "%2"</source>
      <translation>es nennt die Karte "%1" und wird auf "%2" ausgeführt</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>this row gives the map another size than the first does, which is the one that counts</source>
      <translation>diese Zeile gibt der Karte eine andere Größe als die erste, und die erste zählt</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>it is meant for %1 by %2 cells, so the map of %3 by %4 is scaled to that</source>
      <translation>es ist für %1 mal %2 Zellen gedacht, daher wird die Karte von %3 mal %4 darauf skaliert</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>it is meant for %1 by %2 cells, but the map has %3 by %4; see --cell-size</source>
      <translation>es ist für %1 mal %2 Zellen gedacht, die Karte hat aber %3 mal %4; siehe --cell-size</translation>
    </message>
    <message>
      <location filename="../core/map_io/object_count.cpp" />
      <source>a map may have %1 objects at most</source>
      <translation>eine Karte darf höchstens %1 Objekte haben</translation>
    </message>
    <message>
      <location filename="../core/map_io/object_count.cpp" />
      <source>the solid cells may make %1 outlines and holes at most</source>
      <translation>die festen Zellen dürfen höchstens %1 Umrisse und Löcher ergeben</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>a shape crosses or touches itself, and was mended</source>
      <translation>eine Form kreuzt oder berührt sich selbst und wurde repariert</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>a shape was left out, since it has no area or is too tangled to mend</source>
      <translation>eine Form wurde weggelassen, da sie keine Fläche hat oder zum Reparieren zu verworren ist</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>a map may have %1 shapes and %2 points at most</source>
      <translation>eine Karte darf höchstens %1 Formen und %2 Punkte haben</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>its offset is more than %1 tiles</source>
      <translation>der Versatz beträgt mehr als %1 Tiles</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>the tiles are spread over %1 by %2 cells, which is more than the limit of %3</source>
      <translation>die Tiles verteilen sich auf %1 mal %2 Zellen und überschreiten damit das Limit von %3</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>%1 more shapes were mended or left out</source>
      <translation>%1 weitere Formen wurden repariert oder weggelassen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>the walkable shapes cross each other too often</source>
      <translation>die begehbaren Formen kreuzen einander zu oft</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>cells with no tile in any layer became walls: %1</source>
      <translation>Zellen ohne Tile in irgendeiner Ebene wurden zu Wänden: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>it reaches farther than %1 m from the origin</source>
      <translation>das Objekt reicht weiter als %1 m vom Ursprung weg</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>shapes and markers outside the map were left out: %1</source>
      <translation>Formen und Marker außerhalb der Karte wurden weggelassen: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>the whole map would be solid; choose other layers as the solid ones</source>
      <translation>die ganze Karte wäre massiv; wählen Sie andere Ebenen als massiv</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>each of the %1 layers needs a role</source>
      <translation>jede der %1 Ebenen braucht eine Rolle</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>at another scale than it was exported with, the map's houses become obstacles and its rules are lost</source>
      <translation>in einem anderen Maßstab als beim Export werden die Häuser der Karte zu Hindernissen, und ihre Regeln gehen verloren</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>with tiles of %1 m, the map's sides would not be from %2 to %3 m</source>
      <translation>mit Tiles von %1 m lägen die Seiten der Karte nicht zwischen %2 und %3 m</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/document.cpp" />
      <source>layer "%1", object %2</source>
      <translation>Ebene "%1", Objekt %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/element.cpp" />
      <source>this is not a file of Tiled's: it is neither XML nor a JSON object</source>
      <translation>das ist keine Tiled-Datei: sie ist weder XML noch ein JSON-Objekt</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/element.cpp" />
      <source>an object in braces was expected, not %1</source>
      <translation>ein Objekt in geschweiften Klammern wurde erwartet, nicht %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/element.cpp" />
      <source>"%1" must be a number within ±%2, not "%3"</source>
      <translation>"%1" muss eine Zahl im Bereich ±%2 sein, nicht "%3"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/element.cpp" />
      <source>"%1" must be a whole number from %2 to %3, not "%4"</source>
      <translation>"%1" muss eine ganze Zahl von %2 bis %3 sein, nicht "%4"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/element.cpp" />
      <source>"%1" is not a point such as 10.5,20</source>
      <translation>"%1" ist kein Punkt wie 10.5,20</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 of its %2 objects</source>
      <translation>%1 ihrer %2 Objekte</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 of its %2 tiles</source>
      <translation>%1 ihrer %2 Tiles</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 are solid by a name, a class, a property or a shape</source>
      <translation>%1 sind laut Name, Klasse, Eigenschaft oder Form massiv</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 have the property %2</source>
      <translation>%1 haben die Eigenschaft %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 are of the class %2</source>
      <translation>%1 haben die Klasse %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 are named %2</source>
      <translation>%1 heißen %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 have collision shapes</source>
      <translation>%1 haben Kollisionsformen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it is empty</source>
      <translation>sie ist leer</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it has only markers, points and texts</source>
      <translation>sie hat nur Marker, Punkte und Texte</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 suggests that it is not solid</source>
      <translation>%1 legt nahe, dass sie nicht massiv ist</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it covers the whole map</source>
      <translation>sie bedeckt die ganze Karte</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 suggests that it is solid</source>
      <translation>%1 legt nahe, dass sie massiv ist</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it seems to be where one can walk, but other layers say what is solid</source>
      <translation>sie scheint begehbar zu sein, aber andere Ebenen geben an, was massiv ist</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>its %1 tile objects may be solid, but nothing says so</source>
      <translation>ihre %1 Tile-Objekte könnten fest sein, aber nichts sagt das</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>nothing in it says that it is solid</source>
      <translation>nichts in ihr besagt, dass sie massiv ist</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 suggests that it is where one can walk</source>
      <translation>%1 legt nahe, dass sie begehbar ist</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it holds plain shapes, which are usually drawn for collisions</source>
      <translation>sie enthält einfache Formen, wie man sie meist für Kollisionen zeichnet</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 suggests something in the way, and no layer says more</source>
      <translation>%1 deutet auf ein Hindernis hin, und keine Ebene sagt mehr</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>rules draw it from other layers</source>
      <translation>Regeln zeichnen sie aus anderen Ebenen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it is the first value of an IntGrid, which usually is the wall</source>
      <translation>sie ist der erste Wert eines IntGrid, und der ist meist die Wand</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>its name says walkable, but every marker lies off it</source>
      <translation>ihr Name sagt begehbar, aber jeder Marker liegt außerhalb</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>its name says walkable, but every spawn lies off it</source>
      <translation>ihr Name sagt begehbar, aber jeder Startpunkt liegt außerhalb</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>its name says walkable, but it runs round the edge of the map as a wall does</source>
      <translation>ihr Name sagt begehbar, aber sie läuft wie eine Wand um den Rand der Karte</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it seems solid, but every spawn and marker lies on it</source>
      <translation>sie wirkt fest, aber jeder Startpunkt und Marker liegt darauf</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it seems to be the picture of what other layers make solid</source>
      <translation>sie scheint das Bild dessen zu sein, was andere Ebenen massiv machen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>it has no layers</source>
      <translation>die Karte hat keine Ebenen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>its layers are %1</source>
      <translation>die Ebenen sind %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>there is no layer "%1"; did you mean "%2"?</source>
      <translation>es gibt keine Ebene "%1"; meinten Sie "%2"?</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>there is no layer "%1"; %2</source>
      <translation>es gibt keine Ebene "%1"; %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>agents walk through its tile objects (%1); to make them solid, import with %2</source>
      <translation>Agenten laufen durch ihre Tile-Objekte (%1); um sie fest zu machen, importieren Sie mit %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>by their names or the layer's, %1; %2 makes no markers of them</source>
      <translation>nach ihren Namen oder dem der Ebene: %1; %2 macht keine Marker daraus</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>the cells with no tile in any layer are guessed to be no ground, and so are solid; --void free keeps them</source>
      <translation>die Zellen ohne Tile in irgendeiner Ebene sind vermutlich kein Boden und daher fest; --void free behält sie</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>agents can walk on cells with no tile in any layer; --void solid prevents that</source>
      <translation>Agenten können auf Zellen ohne Tile in irgendeiner Ebene laufen; --void solid verhindert das</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>guessed to be solid: %1</source>
      <translation>vermutlich massiv: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>guessed to be solid where marked: %1</source>
      <translation>vermutlich massiv, wo markiert: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>guessed to be walkable, and all else solid: %1</source>
      <translation>vermutlich begehbar, alles andere massiv: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>guessed not to be solid: %1; choose otherwise with import --solid LAYER</source>
      <translation>vermutlich nicht massiv: %1; anders wählen mit import --solid LAYER</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>its first level, "%1", is taken; import --level NAME takes another: %2</source>
      <translation>sein erstes Level, "%1", wird genommen; import --level NAME nimmt ein anderes: %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>"%1" must be a list of two numbers</source>
      <translation>"%1" muss eine Liste aus zwei Zahlen sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>its type "%1" is none of IntGrid, Entities, Tiles and AutoLayer</source>
      <translation>ihr Typ "%1" ist keiner von IntGrid, Entities, Tiles und AutoLayer</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>with these %1 by %2 cells, the layers have more than the limit of %3</source>
      <translation>mit diesen %1 mal %2 Zellen überschreiten die Ebenen das Limit von %3</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>a map may have %1 layers at most</source>
      <translation>eine Karte darf höchstens %1 Ebenen haben</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>cell %1 holds "%2", which is no value of an IntGrid</source>
      <translation>Zelle %1 enthält "%2", was kein Wert eines IntGrid ist</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>the project has no level</source>
      <translation>das Projekt hat kein Level</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>there is no level "%1"</source>
      <translation>es gibt kein Level "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>several levels are named "%1"; choose one of %2</source>
      <translation>mehrere Level heißen "%1"; wählen Sie eines von %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>level "%1"</source>
      <translation>Level "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>the encoding "%1" is not known; the choices are csv, base64</source>
      <translation>die Kodierung "%1" ist unbekannt; zur Wahl stehen csv, base64</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>this is a Tiled %1, not a map; open the map that uses it</source>
      <translation>das ist eine Tiled-Datei vom Typ %1, keine Karte; öffnen Sie die Karte, die sie verwendet</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>this is not a Tiled map: it has no layers</source>
      <translation>das ist keine Tiled-Karte: sie hat keine Ebenen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>this map is %1, and only orthogonal maps can be imported</source>
      <translation>diese Karte ist %1, und nur orthogonale Karten lassen sich importieren</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>groups may be nested %1 deep at most</source>
      <translation>Gruppen dürfen höchstens %1 Stufen tief verschachtelt sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>its type "%1" is not known, so it was left out</source>
      <translation>ihr Typ "%1" ist unbekannt, daher wurde sie weggelassen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>its size is not written, and "%1" is missing or no PNG, so its shapes may have the wrong size</source>
      <translation>seine Größe ist nicht angegeben, und "%1" fehlt oder ist kein PNG, daher können seine Formen die falsche Größe haben</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>tile %1</source>
      <translation>Tile %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>the tileset "%1" is missing, so its tiles have no properties or shapes</source>
      <translation>das Tileset "%1" fehlt, daher haben seine Tiles keine Eigenschaften oder Formen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>this is used as a tileset, but is not one</source>
      <translation>das wird als Tileset verwendet, ist aber keines</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>the template "%1" is part of a loop of templates</source>
      <translation>die Vorlage "%1" ist Teil einer Schleife von Vorlagen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>the template "%1" is missing, so its objects have only what the map says</source>
      <translation>die Vorlage "%1" fehlt, daher haben ihre Objekte nur die Angaben der Karte</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>this is used as a template, but holds no object</source>
      <translation>das wird als Vorlage verwendet, enthält aber kein Objekt</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/project_classes.cpp" />
      <source>the defaults of its classes are not known: %1</source>
      <translation>die Standardwerte seiner Klassen sind unbekannt: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/reimport.cpp" />
      <source>the property "%1" cannot be read, so houses and rules are lost: %2</source>
      <translation>die Eigenschaft "%1" ist nicht lesbar, daher gehen Häuser und Regeln verloren: %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/reimport.cpp" />
      <source>its walls were changed in Tiled, so they become obstacles</source>
      <translation>die Wände wurden in Tiled geändert und werden daher zu Hindernissen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/survey.cpp" />
      <source>its property "%1"</source>
      <translation>ihre Eigenschaft "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/survey.cpp" />
      <source>its class "%1"</source>
      <translation>ihre Klasse "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/survey.cpp" />
      <source>its name</source>
      <translation>ihr Name</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/survey.cpp" />
      <source>its group "%1"</source>
      <translation>ihre Gruppe "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>the data has more than the %1 cells that its width and height call for</source>
      <translation>die Daten haben mehr als die %1 Zellen, die Breite und Höhe verlangen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>the data is not base64 at its character %1</source>
      <translation>die Daten sind bei Zeichen %1 kein base64</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>the compressed data is damaged or cut off</source>
      <translation>die komprimierten Daten sind beschädigt oder abgeschnitten</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>the data has %1 cells, but its width and height call for %2</source>
      <translation>die Daten haben %1 Zellen, aber Breite und Höhe verlangen %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>cell %1 has "%2", which is not the number of a tile</source>
      <translation>Zelle %1 enthält "%2", und das ist nicht die Nummer eines Tiles</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>the compression "%1" is not known; the choices are zlib, gzip, zstd</source>
      <translation>die Komprimierung "%1" ist unbekannt; zur Wahl stehen zlib, gzip, zstd</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tmj_export.cpp" />
      <source>Botscope did not write this file, and exporting onto it would destroy what it holds; choose another name</source>
      <translation>diese Datei stammt nicht von Botscope, und ein Export würde ihren Inhalt zerstören; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tmj_export.cpp" />
      <source>tiles or layers have been added to this file in Tiled, and exporting onto it would destroy them; choose another name</source>
      <translation>in Tiled wurden dieser Datei Tiles oder Ebenen hinzugefügt, die ein Export zerstören würde; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/xml_layout.cpp" />
      <source>elements may be nested %1 deep at most</source>
      <translation>Elemente dürfen höchstens %1 Ebenen tief verschachtelt sein</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/xml_layout.cpp" />
      <source>an element may have %1 attributes at most</source>
      <translation>ein Element darf höchstens %1 Attribute haben</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/xml_layout.cpp" />
      <source>the file is cut off: it ends in the middle of its XML</source>
      <translation>die Datei ist abgeschnitten: sie endet mitten im XML</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/xml_layout.cpp" />
      <source>this is not valid XML: %1</source>
      <translation>das ist kein gültiges XML: %1</translation>
    </message>
    <message>
      <location filename="../core/nav/navmesh.cpp" />
      <source>the walls have too much detail to open all narrow passages, so gaps under %1 m may stay shut; lower smallest_cell, or simplify the walls</source>
      <translation>die Wände sind zu kleinteilig, um alle engen Durchgänge zu öffnen, daher können Lücken unter %1 m geschlossen bleiben; smallest_cell verringern oder die Wände vereinfachen</translation>
    </message>
    <message>
      <location filename="../core/nav/occupancy.cpp" />
      <source>the agent's radius must be zero or more, not %1</source>
      <translation>der Radius des Agenten muss mindestens null sein, nicht %1</translation>
    </message>
    <message>
      <location filename="../core/nav/occupancy.cpp" />
      <source>the smallest cell must be above zero, not %1</source>
      <translation>die kleinste Zelle muss größer als null sein, nicht %1</translation>
    </message>
    <message>
      <location filename="../core/nav/occupancy.cpp" />
      <source>a smallest cell of %1 m cuts this map into %2 by %3 cells, but the limit is %4 along a side and %5 in all; use larger cells</source>
      <translation>eine kleinste Zelle von %1 m teilt diese Karte in %2 mal %3 Zellen, aber das Limit ist %4 pro Seite und %5 insgesamt; verwenden Sie größere Zellen</translation>
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>the start is inside a wall or too close to one</source>
      <translation>der Start liegt in einer Wand oder zu nah an einer</translation>
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>the goal is inside a wall or too close to one</source>
      <translation>das Ziel liegt in einer Wand oder zu nah an einer</translation>
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>no opening wide enough leads to the goal</source>
      <translation>keine ausreichend breite Öffnung führt zum Ziel</translation>
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>the map has no free space</source>
      <translation>die Karte hat keinen freien Platz</translation>
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>"%1" is not an IPv4 address, nor the name of a host that has one</source>
      <translation>"%1" ist weder eine IPv4-Adresse noch der Name eines Hosts, der eine hat</translation>
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>port %1 is in use; choose another, or 0 for any</source>
      <translation>Port %1 ist belegt; wählen Sie einen anderen oder 0 für einen beliebigen</translation>
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>cannot listen on %1: %2</source>
      <translation>auf %1 können keine Verbindungen angenommen werden: %2</translation>
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>cannot open a socket: %1</source>
      <translation>ein Socket kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
      <location filename="../core/net/host.cpp" />
      <source>a join code has at most %1 bytes</source>
      <translation>ein Beitrittscode hat höchstens %1 Bytes</translation>
    </message>
    <message>
      <location filename="../core/net/host.cpp" />
      <source>the map and the trees are larger than the %1 MiB that a spectator takes</source>
      <translation>Karte und Bäume sind größer als die %1 MiB, die ein Zuschauer annimmt</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>"%1" is not an address such as %2</source>
      <translation>"%1" ist keine Adresse wie %2</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 has closed</source>
      <translation>der Host unter %1 wurde beendet</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 speaks version %2 of the protocol, and this program version %3</source>
      <translation>der Host unter %1 spricht Version %2 des Protokolls, dieses Programm aber Version %3</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the join code for %1 is wrong or missing</source>
      <translation>der Beitrittscode für %1 ist falsch oder fehlt</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 has as many spectators as it takes</source>
      <translation>der Host unter %1 nimmt keine weiteren Zuschauer an</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 could not read what this program sent</source>
      <translation>der Host unter %1 konnte nicht lesen, was dieses Programm gesendet hat</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the connection to %1 was lost</source>
      <translation>die Verbindung zu %1 ist abgerissen</translation>
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>it sent a message that is neither a scene nor a snapshot</source>
      <translation>der Host hat eine Nachricht gesendet, die weder Szene noch Snapshot ist</translation>
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>its map is damaged, or larger than %1 MiB</source>
      <translation>die Karte des Hosts ist beschädigt oder größer als %1 MiB</translation>
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>snapshot %1 is malformed</source>
      <translation>Snapshot %1 ist fehlerhaft</translation>
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>the decisions in snapshot %1 are malformed</source>
      <translation>die Entscheidungen in Snapshot %1 sind fehlerhaft</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Header</source>
      <translation>Header</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>What changed</source>
      <translation>Änderungen</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Positions</source>
      <translation>Positionen</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Headings</source>
      <translation>Blickrichtungen</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Meters, targets</source>
      <translation>Anzeigen, Ziele</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Who is there</source>
      <translation>Wer da ist</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Scores</source>
      <translation>Scores</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Decisions</source>
      <translation>Entscheidungen</translation>
    </message>
    <message>
      <location filename="../core/net/spectator.cpp" />
      <source>no host answers at %1; check the address, and that the host binds to one that this machine can reach</source>
      <translation>unter %1 antwortet kein Host; prüfen Sie die Adresse und ob der Host an eine gebunden ist, die dieser Rechner erreicht</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>This is what was seen of %1.</source>
      <translation>Das war von %1 zu sehen.</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Connecting to %1…</source>
      <translation>Verbindung zu %1 wird hergestellt…</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Not connected: %1.</source>
      <translation>Nicht verbunden: %1.</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Not connected: %1. Trying again…</source>
      <translation>Nicht verbunden: %1. Neuer Versuch…</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Watching %1.</source>
      <translation>Sie schauen bei %1 zu.</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Watching %1. The host has paused at tick %2.</source>
      <translation>Sie schauen bei %1 zu. Der Host hat bei Tick %2 pausiert.</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Watching %1. The run has ended at tick %2.</source>
      <translation>Sie schauen bei %1 zu. Der Lauf ist seit Tick %2 beendet.</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_call.cpp" />
      <source>the plugin threw an exception</source>
      <translation>das Plugin hat eine Exception geworfen</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_call.cpp" />
      <source>the plugin returned no status</source>
      <translation>das Plugin hat keinen Status zurückgegeben</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_call.cpp" />
      <source>the plugin threw an exception: %1</source>
      <translation>das Plugin hat eine Ausnahme ausgelöst: %1</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>it cannot be loaded: %1</source>
      <translation>es kann nicht geladen werden: %1</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>the leaf "%1" needs a function, and a name of letters and digits</source>
      <translation>das Blatt "%1" braucht eine Funktion und einen Namen aus Buchstaben und Ziffern</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>the leaf %1 may have %2 ports, %3 notes and %4 numbers of state at most</source>
      <translation>das Blatt %1 darf höchstens %2 Ports, %3 Notizen und %4 Zustandswerte haben</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>the leaf %1 cannot have this port: "%2"</source>
      <translation>das Blatt %1 kann diesen Port nicht haben: "%2"</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>it is no Botscope plugin: it lacks the symbol botscopePlugin, which BOTSCOPE_PLUGIN defines</source>
      <translation>das ist kein Botscope-Plugin: ihm fehlt das Symbol botscopePlugin, das BOTSCOPE_PLUGIN definiert</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>it was built for version %1 of the plugin interface, and this program has version %2</source>
      <translation>es wurde für Version %1 der Plugin-Schnittstelle gebaut, dieses Programm hat aber Version %2</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>there is a node called %1 already</source>
      <translation>es gibt schon einen Knoten namens %1</translation>
    </message>
    <message>
      <location filename="../core/portability/difference_list.h" />
      <source>BehaviorTree.CPP throws here: %1</source>
      <translation>BehaviorTree.CPP wirft hier eine Ausnahme: %1</translation>
    </message>
    <message>
      <location filename="../core/portability/difference_list.h" />
      <source>BehaviorTree.CPP may throw here: %1</source>
      <translation>BehaviorTree.CPP kann hier eine Ausnahme werfen: %1</translation>
    </message>
    <message>
      <location filename="../core/portability/difference_list.h" />
      <source>BehaviorTree.CPP differs here: %1</source>
      <translation>BehaviorTree.CPP weicht hier ab: %1</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>it fails or throws unless %1 is set</source>
      <translation>es scheitert oder wirft eine Ausnahme, wenn %1 nicht gesetzt ist</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>%1 would change between a number and a text, since SetBlackboard writes texts</source>
      <translation>%1 würde zwischen Zahl und Text wechseln, da SetBlackboard Texte schreibt</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>%1 gets the type of a whole number, and then cannot take a fraction</source>
      <translation>%1 bekommt den Typ einer ganzen Zahl und kann dann keinen Bruch aufnehmen</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>it clears only a tree's own keys, and so leaves %1 as it is</source>
      <translation>es löscht nur die eigenen Schlüssel eines Baums und lässt %1 daher unverändert</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>%1 matches %2 there, and not in Botscope</source>
      <translation>%1 passt dort zu %2, in Botscope nicht</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>%1 matches %2 in Botscope, and not there</source>
      <translation>%1 passt in Botscope zu %2, dort nicht</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>it takes the items out of %1, or of a copy, while Botscope counts through the key as it then is</source>
      <translation>es nimmt die Einträge aus %1 oder einer Kopie heraus, während Botscope den Schlüssel so durchzählt, wie er gerade ist</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>once a Precondition has been halted, it starts its child again without a look at "if"</source>
      <translation>nach einem Abbruch startet eine Precondition ihr Kind wieder, ohne "if" zu prüfen</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>two calls in one tree are named "%1"</source>
      <translation>zwei Aufrufe in einem Baum heißen "%1"</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>a subtree is called by &lt;SubTree ID="%1"/&gt; only</source>
      <translation>ein Teilbaum wird nur mit &lt;SubTree ID="%1"/&gt; aufgerufen</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>the port "%1" is not given, and has no default or an empty one</source>
      <translation>der Port "%1" ist nicht angegeben und hat keinen oder einen leeren Standardwert</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>"%1" is a statement of its own that changes nothing; is an operator missing after it?</source>
      <translation>"%1" ist eine eigene Anweisung, die nichts ändert; fehlt danach ein Operator?</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>it has no functions and no points, as in %1</source>
      <translation>es hat keine Funktionen und keine Punkte wie in %1</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>a text needs single quotes, unlike %1</source>
      <translation>ein Text braucht einfache Anführungszeichen, anders als %1</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>it takes %1 for the name of a key; write %2</source>
      <translation>es hält %1 für den Namen eines Schlüssels; schreiben Sie %2</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 is too large to be exact</source>
      <translation>%1 ist zu groß, um exakt zu sein</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>"%1" needs a digit after its point</source>
      <translation>"%1" braucht eine Ziffer nach dem Punkt</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 may not be set yet, which Botscope takes as false</source>
      <translation>%1 ist vielleicht noch nicht gesetzt, was Botscope als falsch wertet</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 began as a whole number, and cannot take a fraction; begin it as 1.0, not 1</source>
      <translation>%1 begann als ganze Zahl und kann keinen Bruch aufnehmen; beginnen Sie mit 1.0 statt 1</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 began as a text, and cannot take a number</source>
      <translation>%1 begann als Text und kann keine Zahl aufnehmen</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>a script cannot give %1 a text once SetBlackboard has written it</source>
      <translation>ein Skript kann %1 keinen Text mehr geben, sobald SetBlackboard es geschrieben hat</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 began as a number, and makes a number of any text</source>
      <translation>%1 begann als Zahl und macht aus jedem Text eine Zahl</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 is a text there, and a number is needed</source>
      <translation>%1 ist dort ein Text, gebraucht wird aber eine Zahl</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>as true or false it takes only 0 and 1, and %1 may be something else</source>
      <translation>als wahr oder falsch nimmt es nur 0 und 1, und %1 kann etwas anderes sein</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>it always works out both sides of &amp;&amp; and ||, and so %1 too</source>
      <translation>es wertet immer beide Seiten von &amp;&amp; und || aus, also auch %1</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 compares a number with a text that is none</source>
      <translation>%1 vergleicht eine Zahl mit einem Text, der keine ist</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 compares texts there, and numbers in Botscope</source>
      <translation>%1 vergleicht dort Texte, in Botscope Zahlen</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>one side of %1 must be a text</source>
      <translation>eine Seite von %1 muss ein Text sein</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>in %1 it spells a number that was worked out, a fraction or a truth value with six decimals, as in 3.000000</source>
      <translation>in %1 schreibt es eine berechnete Zahl, einen Bruch oder einen Wahrheitswert mit sechs Nachkommastellen, wie 3.000000</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>in %1, '%2' is a text there, and a number in Botscope</source>
      <translation>in %1 ist '%2' dort ein Text, in Botscope eine Zahl</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 calculates with what is a text there</source>
      <translation>%1 rechnet mit etwas, das dort ein Text ist</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 may be 0 / 0, for which &lt; and &gt; hold there, and not in Botscope</source>
      <translation>%1 kann 0 / 0 sein, wofür &lt; und &gt; dort gelten, in Botscope nicht</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 needs whole numbers</source>
      <translation>%1 braucht ganze Zahlen</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>version 3 has no %1</source>
      <translation>Version 3 hat kein %1</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>%1 is empty</source>
      <translation>%1 ist leer</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>version %1 has no %2</source>
      <translation>Version %1 hat kein %2</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>version 3 repeats within one tick, and version 4 does not. The file has no BTCPP_format, so it is taken to be of version 4</source>
      <translation>Version 3 wiederholt innerhalb eines Ticks, Version 4 nicht. Die Datei hat kein BTCPP_format und gilt daher als Version 4</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>a ReactiveSequence may have one AsyncSequence at most</source>
      <translation>eine ReactiveSequence darf höchstens eine AsyncSequence haben</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>under a ReactiveSequence, version 4.10 takes &lt;%1/&gt; but not &lt;%2 ID="%1"/&gt;</source>
      <translation>unter einer ReactiveSequence nimmt Version 4.10 &lt;%1/&gt;, aber nicht &lt;%2 ID="%1"/&gt;</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it may take "=" for the key %1; write {=}</source>
      <translation>es kann "=" für den Schlüssel %1 halten; schreiben Sie {=}</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it takes the value of %1 for the name of the key; leave out the braces</source>
      <translation>es hält den Wert von %1 für den Namen des Schlüssels; lassen Sie die Klammern weg</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>%1 needs a key in braces</source>
      <translation>%1 braucht einen Schlüssel in geschweiften Klammern</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it does not read "%1" as Botscope does; write one of %2</source>
      <translation>es liest "%1" nicht wie Botscope; schreiben Sie eines von %2</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>an empty case matches an empty text, and in Botscope nothing</source>
      <translation>ein leerer Fall passt zu einem leeren Text, in Botscope zu nichts</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it keeps the spaces in "%1", and Botscope drops them</source>
      <translation>es behält die Leerzeichen in "%1", Botscope entfernt sie</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it takes whole numbers only, and not %1</source>
      <translation>es nimmt nur ganze Zahlen, nicht %1</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>%1 cannot be below 0</source>
      <translation>%1 darf nicht unter 0 liegen</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it also shares the keys that start with _, and Botscope does not</source>
      <translation>es teilt auch die Schlüssel, die mit _ beginnen, Botscope nicht</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it passes no port whose name starts with _, such as %1</source>
      <translation>es übergibt keinen Port, dessen Name mit _ beginnt, wie %1</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>in a SubTree, version 3 takes the braces of %1 for a part of the key's name</source>
      <translation>in einem SubTree hält Version 3 die Klammern von %1 für einen Teil des Schlüsselnamens</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>as a default, {=} does not stand for the key %1</source>
      <translation>als Standardwert steht {=} nicht für den Schlüssel %1</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>a chunk of the recording would exceed the limit of %1 MiB</source>
      <translation>ein Chunk der Aufzeichnung würde das Limit von %1 MiB überschreiten</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>this part of the recording is damaged</source>
      <translation>dieser Teil der Aufzeichnung ist beschädigt</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>a recording cannot be read from a pipe or a device; save it as a file first</source>
      <translation>eine Aufzeichnung lässt sich nicht aus einer Pipe oder einem Gerät lesen; speichern Sie sie zuerst als Datei</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>this is not a Botscope recording</source>
      <translation>das ist keine Botscope-Aufzeichnung</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>the file is cut off inside its header</source>
      <translation>die Datei ist innerhalb ihres Headers abgeschnitten</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>this recording has format version %1, but this Botscope reads up to version %2; use a newer one</source>
      <translation>diese Aufzeichnung hat Formatversion %1, aber dieses Botscope liest nur bis Version %2; verwenden Sie ein neueres</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>another program moved, removed or changed the file during the recording</source>
      <translation>ein anderes Programm hat die Datei während der Aufzeichnung verschoben, gelöscht oder geändert</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>the file has changed since it was opened</source>
      <translation>die Datei hat sich seit dem Öffnen geändert</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>the file has been overwritten since it was opened, so that run is gone</source>
      <translation>die Datei wurde seit dem Öffnen überschrieben, daher ist dieser Lauf verloren</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>More has been added to %1 since you opened it.</source>
      <translation>Seit dem Öffnen wurde %1 ergänzt.</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>%1 has been recorded again. This is still the run that you opened.</source>
      <translation>%1 wurde neu aufgezeichnet. Dies ist weiterhin der Lauf, den Sie geöffnet haben.</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>%1 has been moved or removed. This is still the run that you opened; save it to keep it.</source>
      <translation>%1 wurde verschoben oder gelöscht. Dies ist weiterhin der Lauf, den Sie geöffnet haben; speichern Sie ihn, um ihn zu behalten.</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>Another program has overwritten %1, so the run that you opened is gone.</source>
      <translation>Ein anderes Programm hat %1 überschrieben, daher ist der geöffnete Lauf verloren.</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>This is the recording %1.</source>
      <translation>Dies ist die Aufzeichnung %1.</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>Open it again</source>
      <translation>Erneut öffnen</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>Open the new run</source>
      <translation>Den neuen Lauf öffnen</translation>
    </message>
    <message>
      <location filename="../core/recording/gaps.cpp" />
      <source>%1 to %2</source>
      <translation>%1 bis %2</translation>
    </message>
    <message>
      <location filename="../core/recording/gaps.cpp" />
      <source>%1 and others up to %2</source>
      <translation>%1 und weitere bis %2</translation>
    </message>
    <message>
      <location filename="../core/recording/gaps.cpp" />
      <source>Ticks %1 are missing from the recording, so this does not cover them.</source>
      <translation>Die Ticks %1 fehlen in der Aufzeichnung und sind hier nicht berücksichtigt.</translation>
    </message>
    <message>
      <location filename="../core/recording/gaps.cpp" />
      <source>A spectator is sent the decisions of the agent that it follows and of no other, so this covers only those.</source>
      <translation>Ein Zuschauer erhält nur die Entscheidungen des Agenten, dem er folgt. Nur diese sind hier berücksichtigt.</translation>
    </message>
    <message>
      <location filename="../core/recording/gaps.cpp" />
      <source>ticks %1 are missing from the recording</source>
      <translation>die Ticks %1 fehlen in der Aufzeichnung</translation>
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>there is no tick %1; the recording runs from %2 to %3</source>
      <translation>es gibt keinen Tick %1; die Aufzeichnung reicht von %2 bis %3</translation>
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>tick %1 lies in a damaged part of the recording, or was not recorded</source>
      <translation>Tick %1 liegt in einem beschädigten Teil der Aufzeichnung oder wurde nicht aufgezeichnet</translation>
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the file is cut short or still being written, so nothing can be added to it</source>
      <translation>die Datei ist abgeschnitten oder wird noch geschrieben, daher kann nichts angefügt werden</translation>
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>ticks %1 to %2 cannot be decoded</source>
      <translation>die Ticks %1 bis %2 lassen sich nicht dekodieren</translation>
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the recording is damaged; its other parts still open</source>
      <translation>die Aufzeichnung ist beschädigt; ihre übrigen Teile lassen sich noch öffnen</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>its map and trees cannot be read: %1</source>
      <translation>Karte und Bäume sind nicht lesbar: %1</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>the recording is damaged, and none of its frames can be read</source>
      <translation>die Aufzeichnung ist beschädigt, und keiner ihrer Frames ist lesbar</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>the file is cut off before its first frame</source>
      <translation>die Datei ist vor ihrem ersten Frame abgeschnitten</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>the recording is damaged here, near tick %1</source>
      <translation>die Aufzeichnung ist hier beschädigt, nahe Tick %1</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>the recording is damaged here: ticks %1 to %2 are lost</source>
      <translation>die Aufzeichnung ist hier beschädigt: die Ticks %1 bis %2 sind verloren</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>%1; if a tree or a rule was changed in them, later ticks may be explained with the old one</source>
      <translation>%1; falls darin ein Baum oder eine Regel geändert wurde, werden spätere Ticks womöglich mit dem alten Stand erklärt</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>the recording is cut short; it is whole up to tick %1</source>
      <translation>die Aufzeichnung bricht vorzeitig ab; bis Tick %1 ist sie vollständig</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>a team has %1 agents</source>
      <translation>ein Team hat %1 Agenten</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>its tables do not fit together</source>
      <translation>die Tabellen passen nicht zusammen</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>an override does not fit its agents and trees</source>
      <translation>ein Eingriff in einen Knoten passt nicht zu ihren Agenten und Bäumen</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>units_per_metre must be from %1 to %2</source>
      <translation>units_per_metre muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>it has no agents</source>
      <translation>es gibt keine Agenten</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>ticks_per_second must be from %1 to %2</source>
      <translation>ticks_per_second muss zwischen %1 und %2 liegen</translation>
    </message>
    <message>
      <location filename="../core/recording/series.cpp" />
      <source>there is no series "%1"</source>
      <translation>es gibt keine Datenreihe "%1"</translation>
    </message>
    <message>
      <location filename="../core/recording/series.cpp" />
      <source>there is no series "%1"; there are %2, and every key of the blackboard</source>
      <translation>es gibt keine Datenreihe "%1"; es gibt %2 sowie jeden Schlüssel des Blackboards</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>%1 reaches the checkpoint</source>
      <translation>%1 erreicht den Checkpoint</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>%1 captures a point</source>
      <translation>%1 erobert einen Punkt</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>%1 resupplies</source>
      <translation>%1 holt Nachschub</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>Other</source>
      <translation>Sonstiges</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>%1: %4</source>
      <translation>%1: %4</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>an enemy</source>
      <translation>Gegner</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>no path leads there</source>
      <translation>kein Pfad führt dorthin</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the recording was made by a build that simulates differently, and cannot be continued: %1</source>
      <translation>die Aufzeichnung stammt von einem Build, der anders simuliert, und kann nicht fortgesetzt werden: %1</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the branch does not end as the original does at tick %1; a change seems to be lost with the missing part of the original</source>
      <translation>der Zweig endet bei Tick %1 anders als das Original; mit dem fehlenden Teil des Originals scheint eine Änderung verloren zu sein</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the branch does not end as the original does at tick %1, because that was made by a build that simulates differently</source>
      <translation>der Zweig endet bei Tick %1 anders als das Original, weil dieses von einem Build stammt, der anders simuliert</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>%1 was not ticked in that time, so holding it back has changed nothing</source>
      <translation>%1 wurde in dieser Zeit nicht ausgeführt, daher hat das Zurückhalten nichts geändert</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>%1 was forced, but was not ticked in that time or failed at once</source>
      <translation>%1 wurde erzwungen, aber in dieser Zeit nicht ausgeführt, oder es scheiterte sofort</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>%1 made no choice between two or more in that time, so nothing has changed</source>
      <translation>%1 hat in dieser Zeit nicht zwischen zwei oder mehr gewählt, daher hat sich nichts geändert</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the recording does not hold the simulation's state for tick %1, so it cannot be continued from there</source>
      <translation>die Aufzeichnung enthält den Zustand der Simulation für Tick %1 nicht und kann daher von dort nicht fortgesetzt werden</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>its keyframes do not fit</source>
      <translation>ihre Keyframes passen nicht</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>here the run ends at tick %1</source>
      <translation>hier endet der Lauf bei Tick %1</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the simulation departs from the recording at tick %1, so the branch differs even without a change; damage may have taken a change</source>
      <translation>die Simulation weicht bei Tick %1 von der Aufzeichnung ab, daher unterscheidet sich der Zweig auch ohne Änderung; durch die Beschädigung kann eine Änderung verloren sein</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the recording was made by a build that simulates differently: this one departs from it at tick %1, so the branch differs even without a change</source>
      <translation>die Aufzeichnung stammt von einem Build, der anders simuliert: dieser weicht bei Tick %1 davon ab, daher unterscheidet sich der Zweig auch ohne Änderung</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the run has ended at tick %1; go back to make a change</source>
      <translation>der Lauf ist seit Tick %1 beendet; gehen Sie zurück, um etwas zu ändern</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the original's change after tick %1 is not repeated: %2</source>
      <translation>die Änderung des Originals nach Tick %1 wird nicht wiederholt: %2</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the branch lacks ticks %1, as its original does</source>
      <translation>dem Zweig fehlen wie seinem Original die Ticks %1</translation>
    </message>
    <message>
      <location filename="../core/run/catalog.cpp" />
      <source>there is no game "%1"</source>
      <translation>es gibt kein Spiel "%1"</translation>
    </message>
    <message>
      <location filename="../core/run/catalog.cpp" />
      <source>"%1" is no file and no shipped tree of %2</source>
      <translation>"%1" ist weder eine Datei noch ein mitgelieferter Baum von %2</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>an override lasts for one tick at least, and %1 s is less</source>
      <translation>ein Eingriff dauert mindestens einen Tick, und %1 s ist weniger</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>an agent of this size fits nowhere on the map</source>
      <translation>ein Agent dieser Größe passt nirgends auf die Karte</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>%1 is from 0 to %2, not %3</source>
      <translation>%1 liegt zwischen 0 und %2, nicht bei %3</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>there is no stat "%1"</source>
      <translation>es gibt kein Attribut "%1"</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>there is no kind "%1"</source>
      <translation>es gibt keine Art "%1"</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>(%1, %2) lies outside the map</source>
      <translation>(%1, %2) liegt außerhalb der Karte</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>its tree uses %1 from the plugin "%2"; load that to continue the run</source>
      <translation>der Baum verwendet %1 aus dem Plugin "%2"; laden Sie es, um den Lauf fortzusetzen</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>it is a recording of "%1", which Botscope cannot simulate</source>
      <translation>das ist eine Aufzeichnung von "%1", was Botscope nicht simulieren kann</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>its map or its teams do not suit %1</source>
      <translation>die Karte oder die Teams passen nicht zu %1</translation>
    </message>
    <message>
      <location filename="../core/run/parameters.cpp" />
      <source>A parameter of the tree.</source>
      <translation>Ein Parameter des Baums.</translation>
    </message>
    <message>
      <location filename="../core/run/parameters.cpp" />
      <source>the tree %1 has no parameter "%2"; it declares none in its &lt;TreeNodesModel&gt;</source>
      <translation>der Baum %1 hat keinen Parameter "%2"; er deklariert keine in seinem &lt;TreeNodesModel&gt;</translation>
    </message>
    <message>
      <location filename="../core/run/parameters.cpp" />
      <source>the tree %1 has no parameter "%2"; it has %3</source>
      <translation>der Baum %1 hat keinen Parameter "%2"; er hat %3</translation>
    </message>
    <message>
      <location filename="../core/run/parameters.cpp" />
      <source>the parameter %1 is no number, so only its default in the tree can be changed</source>
      <translation>der Parameter %1 ist keine Zahl, daher lässt sich nur sein Standardwert im Baum ändern</translation>
    </message>
    <message>
      <location filename="../core/run/parameters.cpp" />
      <source>the parameter %1 is true or false, not %2</source>
      <translation>der Parameter %1 ist true oder false, nicht %2</translation>
    </message>
    <message>
      <location filename="../core/run/reproduction.cpp" />
      <source>this run was recorded from another program or a host, so no command makes it again</source>
      <translation>dieser Lauf wurde von einem anderen Programm oder einem Host aufgezeichnet, daher erzeugt ihn kein Befehl erneut</translation>
    </message>
    <message>
      <location filename="../core/run/reproduction.cpp" />
      <source>the start of this run is lost, so no command makes it again</source>
      <translation>der Anfang dieses Laufs ist verloren, daher erzeugt ihn kein Befehl erneut</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>what the map lacks is placed from the seed: %1</source>
      <translation>was der Karte fehlt, wird anhand des Seeds platziert: %1</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>the map's game</source>
      <translation>das Spiel der Karte</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>a team in %1 has from 1 to %2 bots, not %3</source>
      <translation>ein Team in %1 hat 1 bis %2 Bots, nicht %3</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>the map's rules</source>
      <translation>die Regeln der Karte</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>What plugins draw</source>
      <translation>Was Plugins zeichnen</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>a generated map is from %1 to %2 m wide, not %3</source>
      <translation>eine generierte Karte ist %1 bis %2 m breit, nicht %3</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>it was checked as a tree of %1, but fits another game as well; choose one with --game</source>
      <translation>er wurde als Baum von %1 geprüft, passt aber ebenso zu einem anderen Spiel; wählen Sie eines mit --game</translation>
    </message>
    <message>
      <location filename="../core/run/simulation_source.cpp" />
      <source>The run could not be recorded: %1</source>
      <translation>Der Lauf konnte nicht aufgezeichnet werden: %1</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>a radius of %1 with a spacing of %2 gives more than the %3 candidates that a Choose may have</source>
      <translation>ein Radius von %1 mit einem Abstand von %2 ergibt mehr als die %3 Kandidaten, die ein Choose haben darf</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>the radius of a Choose cannot be below 0</source>
      <translation>der Radius eines Choose kann nicht unter 0 liegen</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>the spacing of a Choose must be above 0</source>
      <translation>der Abstand eines Choose muss über 0 liegen</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Finds the candidate with the highest score. In its scripts, "it" is the candidate.</source>
      <translation>Findet den Kandidaten mit dem höchsten Score. In seinen Skripten ist "it" der Kandidat.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>The kind of candidate.</source>
      <translation>Die Art der Kandidaten.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Gets the winner's place.</source>
      <translation>Erhält den Ort des Gewinners.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>A script that a candidate must make true.</source>
      <translation>Ein Skript, das für einen Kandidaten wahr sein muss.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>A script that gives a candidate's score. Ties go to the first.</source>
      <translation>Ein Skript, das den Score eines Kandidaten ergibt. Bei Gleichstand gewinnt der erste.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>The centre of the search; by default the agent.</source>
      <translation>Die Mitte der Suche; standardmäßig der Agent.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Metres from the centre; by default 10 for points, and no limit for the rest.</source>
      <translation>Meter von der Mitte; standardmäßig 10 für points, sonst unbegrenzt.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Metres between points.</source>
      <translation>Meter zwischen den Punkten.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Only markers with this tag count.</source>
      <translation>Nur Marker mit diesem Tag zählen.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Added to the score of the last winner, against dithering.</source>
      <translation>Wird zum Score des letzten Gewinners addiert, gegen ständiges Wechseln.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>it finds no candidate among %1</source>
      <translation>er findet keinen Kandidaten unter %1</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>no candidate is left</source>
      <translation>kein Kandidat ist übrig</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>it has no centre: %1 is %2</source>
      <translation>er hat keine Mitte: %1 ist %2</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>it finds no candidate among %1 with the tag %2</source>
      <translation>er findet unter %1 keinen Kandidaten mit dem Tag %2</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Radius of an agent.</source>
      <translation>Radius eines Agenten.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Top speed of an agent.</source>
      <translation>Höchstgeschwindigkeit eines Agenten.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>How hard an agent can speed up, brake and turn.</source>
      <translation>Wie stark ein Agent beschleunigen, bremsen und lenken kann.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>How fast an agent turns its face.</source>
      <translation>Wie schnell ein Agent seine Blickrichtung dreht.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Weight of wall avoidance in the steering.</source>
      <translation>Gewichtung der Wandvermeidung im Steering.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Weight of keeping apart from neighbours, unless bodies are solid.</source>
      <translation>Gewicht des Abstandhaltens zu Nachbarn, sofern die Körper nicht fest sind.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>1 makes bodies avoid and block each other. With 0 they can pass through each other.</source>
      <translation>Bei 1 weichen Körper einander aus und versperren sich den Weg. Bei 0 können sie einander durchdringen.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Side of the navmesh's smallest cell.</source>
      <translation>Seitenlänge der kleinsten Zelle des Navmesh.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>1 finds paths over the classic graph, 0 over the fast one.</source>
      <translation>1 sucht Pfade im klassischen Graphen, 0 im schnellen.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>From a path request to its earliest answer.</source>
      <translation>Von einer Pfadanfrage bis zu ihrer frühesten Antwort.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Paths answered in a tick, for each 1,000 agents begun. 0 searches at once on the simulation's thread.</source>
      <translation>Pro Tick beantwortete Pfade, je angefangene 1.000 Agenten. 0 sucht sofort im Thread der Simulation.</translation>
    </message>
    <message>
      <location filename="../core/sim/map_places.cpp" />
      <source>The name of the marker, or of the door's house.</source>
      <translation>Der Name des Markers oder des Hauses der Tür.</translation>
    </message>
    <message>
      <location filename="../core/sim/map_places.cpp" />
      <source>The marker's tag.</source>
      <translation>Das Tag des Markers.</translation>
    </message>
    <message>
      <location filename="../core/sim/map_places.cpp" />
      <source>How wide the door is.</source>
      <translation>Wie breit die Tür ist.</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>ticks</source>
      <translation>Ticks</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>m</source>
      <translation>m</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>s</source>
      <translation>s</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>deg</source>
      <translation>Grad</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>1/s</source>
      <translation>1/s</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>m/s</source>
      <translation>m/s</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>m/s^2</source>
      <translation>m/s^2</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>deg/s</source>
      <translation>Grad/s</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>the rule %1 must be a whole number from %2 to %3, not %4</source>
      <translation>die Regel %1 muss eine ganze Zahl von %2 bis %3 sein, nicht %4</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>the rule %1 must be from %2 to %3, not %4</source>
      <translation>die Regel %1 muss zwischen %2 und %3 liegen, nicht bei %4</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>there is no rule "%1"</source>
      <translation>es gibt keine Regel "%1"</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>%2 has no rule "%1"; "botscope rules --game %2" lists them, and a tree's parameter is set as tree.%1</source>
      <translation>%2 hat keine Regel "%1"; "botscope rules --game %2" listet sie auf, und ein Parameter eines Baums wird als tree.%1 gesetzt</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>"%1" does not set a rule; write RULE=VALUE</source>
      <translation>"%1" setzt keine Regel; schreiben Sie REGEL=WERT</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>the rule %1 needs a number such as 0.5, not "%2"</source>
      <translation>die Regel %1 braucht eine Zahl wie 0.5, nicht "%2"</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it has no target: %1 is %2</source>
      <translation>er hat kein Ziel: %1 ist %2</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>waiting for a path to %1</source>
      <translation>wartet auf einen Pfad zu %1</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>no path leads to %1</source>
      <translation>kein Pfad führt zu %1</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it is %1 m from %2, needs to be within %3</source>
      <translation>er ist %1 m von %2 entfernt, darf aber höchstens %3 entfernt sein</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Its weight among the steering behaviours.</source>
      <translation>Seine Gewichtung unter den Steering Behaviors.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Follows a path to a point.</source>
      <translation>Folgt einem Pfad zu einem Punkt.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Heads straight for a point at full speed.</source>
      <translation>Steuert mit voller Geschwindigkeit direkt auf einen Punkt zu.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Heads straight for a point and slows to a stop on it.</source>
      <translation>Steuert direkt auf einen Punkt zu und kommt dort zum Stehen.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Runs straight away from a point.</source>
      <translation>Flieht geradewegs von einem Punkt weg.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>What to run from.</source>
      <translation>Wovor er flieht.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Metres from it at which it succeeds.</source>
      <translation>Abstand dazu in Metern, bei dem er Erfolg hat.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it is %1 m from %2, needs to be more than %3</source>
      <translation>er ist %1 m von %2 entfernt, muss aber mehr als %3 entfernt sein</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Turns the agent's face to a point, whichever way it moves.</source>
      <translation>Richtet den Blick des Agenten auf einen Punkt, egal wohin er sich bewegt.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Degrees off at which it succeeds.</source>
      <translation>Abweichung in Grad, bei der er Erfolg hat.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it faces %1° away from %2, needs to be within %3</source>
      <translation>er blickt %1° an %2 vorbei, erlaubt sind %3</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Finds the nearest place of a kind that the agent knows of.</source>
      <translation>Findet den nächsten Ort einer Art, den der Agent kennt.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>The kind of place.</source>
      <translation>Die Art des Orts.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Gets the place.</source>
      <translation>Erhält den Ort.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Where to measure from; by default the agent.</source>
      <translation>Von wo gemessen wird; standardmäßig vom Agenten.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>0 for the nearest, 1 for the second nearest, and so on.</source>
      <translation>0 für den nächsten, 1 für den zweitnächsten und so weiter.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>If above 0, the rank wraps round within this many.</source>
      <translation>Wenn über 0, beginnt der Rang nach so vielen wieder von vorn.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it knows of no %1</source>
      <translation>er kennt keinen Ort der Art %1</translation>
    </message>
    <message>
      <location filename="../core/sim/simulation.cpp" />
      <source>the run cannot go on with these changes</source>
      <translation>der Lauf kann mit diesen Änderungen nicht weitergehen</translation>
    </message>
    <message>
      <location filename="../core/sim/simulation.cpp" />
      <source>%1 is dead at this tick</source>
      <translation>%1 ist in diesem Tick tot</translation>
    </message>
    <message>
      <location filename="../core/sim/simulation.cpp" />
      <source>the keyframe is damaged, or belongs to another map, other trees or another version</source>
      <translation>der Keyframe ist beschädigt oder gehört zu einer anderen Karte, anderen Bäumen oder einer anderen Version</translation>
    </message>
    <message>
      <location filename="../core/sim/simulation_motion.cpp" />
      <source>the closed space around (%1, %2) is too small for all its bodies, so some overlap</source>
      <translation>der geschlossene Raum um (%1, %2) ist zu klein für alle seine Körper, daher überlappen sich einige</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>seek</source>
      <translation>Ansteuern</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>flee</source>
      <translation>Fliehen</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>arrive</source>
      <translation>Ankommen</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>pursue</source>
      <translation>Verfolgen</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>evade</source>
      <translation>Ausweichen</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>follow path</source>
      <translation>Pfad folgen</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>brake</source>
      <translation>Bremsen</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>avoid walls</source>
      <translation>Wände meiden</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>separation</source>
      <translation>Separation</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_catalog.cpp" />
      <source>A tree of this file.</source>
      <translation>Ein Baum dieser Datei.</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_catalog.cpp" />
      <source>A tree of %1.</source>
      <translation>Ein Baum aus %1.</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_catalog.cpp" />
      <source>The file uses it, but no model describes it.</source>
      <translation>Die Datei verwendet ihn, aber kein Modell beschreibt ihn.</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>a tree needs a name</source>
      <translation>ein Baum braucht einen Namen</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>there is a tree "%1" already</source>
      <translation>es gibt schon einen Baum "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>"%1" cannot be the name of a node type or a port</source>
      <translation>"%1" kann nicht der Name eines Knotentyps oder Ports sein</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>there is a node type "%1" already</source>
      <translation>es gibt schon einen Knotentyp "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>two ports have the name "%1"</source>
      <translation>zwei Ports heißen "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>add a tree first</source>
      <translation>fügen Sie zuerst einen Baum hinzu</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>%1 has no room for the children of this node</source>
      <translation>%1 hat keinen Platz für die Kinder dieses Knotens</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>a tree file may have %1 MiB at most</source>
      <translation>eine Baumdatei darf höchstens %1 MiB groß sein</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>there is no such node</source>
      <translation>diesen Knoten gibt es nicht</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>"%1" cannot be a name here: start with a letter, and go on with letters, digits, _ and -</source>
      <translation>"%1" kann hier kein Name sein: auf einen Buchstaben am Anfang dürfen Buchstaben, Ziffern, _ und - folgen</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>a node cannot be moved into itself</source>
      <translation>ein Knoten kann nicht in sich selbst verschoben werden</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>it is too long</source>
      <translation>der Text ist zu lang</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>this is not the XML of a node</source>
      <translation>das ist nicht das XML eines Knotens</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>its UTF-16 is damaged, so saving it would lose something</source>
      <translation>das UTF-16 der Datei ist beschädigt, daher ginge beim Speichern etwas verloren</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>the name of a node type or a port has a letter that Windows-1252, the file's encoding, lacks</source>
      <translation>der Name eines Knotentyps oder Ports enthält einen Buchstaben, der in Windows-1252, der Kodierung der Datei, fehlt</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_declarations.cpp" />
      <source>"%1" cannot be the name of an enum</source>
      <translation>"%1" kann nicht der Name eines Enums sein</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_declarations.cpp" />
      <source>the enum %1 needs a whole number, and not "%2"</source>
      <translation>das Enum %1 braucht eine ganze Zahl, nicht "%2"</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_declarations.cpp" />
      <source>only an unknown type of node can act like another, and not "%1"</source>
      <translation>nur ein unbekannter Knotentyp kann sich wie ein anderer verhalten, nicht "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_declarations.cpp" />
      <source>"%1" is no built-in control or decorator that %2 can act like</source>
      <translation>"%1" ist kein eingebauter Steuerknoten oder Dekorator, wie der sich %2 verhalten kann</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>a tree may be %1 nodes deep at most</source>
      <translation>ein Baum darf höchstens %1 Knoten tief sein</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>a tree file may have %1 elements at most</source>
      <translation>eine Baumdatei darf höchstens %1 Elemente haben</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>the attribute "%1" is given twice</source>
      <translation>das Attribut "%1" ist doppelt angegeben</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>the file ends inside a tag</source>
      <translation>die Datei endet innerhalb eines Tags</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>&lt;%1&gt; of line %2 is never closed</source>
      <translation>&lt;%1&gt; aus Zeile %2 wird nie geschlossen</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>&lt;%1&gt; of line %2 is still open at &lt;%3&gt;</source>
      <translation>&lt;%1&gt; aus Zeile %2 ist bei &lt;%3&gt; noch offen</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>it holds a zero byte</source>
      <translation>die Datei enthält ein Nullbyte</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_models.cpp" />
      <source>One of: %1.</source>
      <translation>Mögliche Werte: %1.</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_spelling.cpp" />
      <source>"%1" is no pre- or post-condition, so it has no effect</source>
      <translation>"%1" ist keine Vor- oder Nachbedingung und hat daher keine Wirkung</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>this element stands outside &lt;root&gt;, so it is not read</source>
      <translation>dieses Element steht außerhalb von &lt;root&gt; und wird daher nicht gelesen</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>the included file "%1" is not read: %2</source>
      <translation>die eingebundene Datei "%1" wird nicht gelesen: %2</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>it lies in the ROS package "%1"</source>
      <translation>sie liegt im ROS-Paket "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>"%1" includes itself: %2</source>
      <translation>"%1" bindet sich selbst ein: %2</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>includes may be %1 deep, and %2 files of %3 MiB in all, at most</source>
      <translation>Includes dürfen höchstens %1 Ebenen tief sein und insgesamt %2 Dateien mit %3 MiB umfassen</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>the tree "%1" needs exactly one node at its top</source>
      <translation>der Baum "%1" braucht genau einen obersten Knoten</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>this tree replaces an earlier one with the ID "%1"</source>
      <translation>dieser Baum ersetzt einen früheren mit der ID "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>&lt;%1&gt; needs an ID</source>
      <translation>&lt;%1&gt; braucht eine ID</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>it has no tree "%1"</source>
      <translation>sie hat keinen Baum "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>main_tree_to_execute names "%1", but no tree has that ID</source>
      <translation>main_tree_to_execute nennt "%1", aber kein Baum hat diese ID</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>main_tree_to_execute is missing, so "%1" is taken, which no tree calls</source>
      <translation>main_tree_to_execute fehlt, daher wird "%1" genommen, den kein Baum aufruft</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>main_tree_to_execute is missing, so "%1" is taken; no tree calls these either: %2</source>
      <translation>main_tree_to_execute fehlt, daher wird "%1" genommen; auch diese ruft kein Baum auf: %2</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>this is not a behavior tree: its outermost element must be &lt;root&gt;</source>
      <translation>das ist kein Behavior Tree: das äußerste Element muss &lt;root&gt; sein</translation>
    </message>
    <message>
      <location filename="../core/tuning/run_book.cpp" />
      <source>the run with seed %1 failed: %2</source>
      <translation>der Lauf mit Seed %1 ist gescheitert: %2</translation>
    </message>
    <message>
      <location filename="../core/tuning/run_book.cpp" />
      <source>it does not hold the runs of a search for parameters</source>
      <translation>sie enthält nicht die Läufe einer Parametersuche</translation>
    </message>
    <message>
      <location filename="../core/tuning/run_book.cpp" />
      <source>it holds an unfinished search of another tree, map, rules or parameters; finish that, remove the file, or write to another</source>
      <translation>sie enthält eine unfertige Suche mit anderem Baum, anderer Karte, anderen Regeln oder Parametern; beenden Sie diese, entfernen Sie die Datei oder schreiben Sie in eine andere</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuned_tree.cpp" />
      <source>the parameter %1 is declared in an included file; to tune it, declare it in this one</source>
      <translation>der Parameter %1 ist in einer eingebundenen Datei deklariert; um ihn abzustimmen, deklarieren Sie ihn in dieser</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuned_tree.cpp" />
      <source>the tree includes other files, and %1 lies in another folder; copy them there</source>
      <translation>der Baum bindet andere Dateien ein, und %1 liegt in einem anderen Ordner; kopieren Sie sie dorthin</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>%1 = %2, as before</source>
      <translation>%1 = %2, wie zuvor</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>%1 = %2, was %3</source>
      <translation>%1 = %2, zuvor %3</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>No clear gain: %1 points a run (95% interval %2 to %3) on seeds %4 to %5, which the search never saw.</source>
      <translation>Kein klarer Gewinn: %1 Punkte pro Lauf (95%-Intervall %2 bis %3) auf den Seeds %4 bis %5, die die Suche nie gesehen hat.</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>No gain: nothing that was tried beat the tree as it is, so the difference is 0 on seeds %4 to %5.</source>
      <translation>Kein Gewinn: Nichts, was versucht wurde, schlug den Baum, wie er ist; der Unterschied auf den Seeds %4 bis %5 ist daher 0.</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>Too few seeds to tell: the gain is %1 points a run on seeds %4 to %5, which the search never saw.</source>
      <translation>Zu wenige Seeds für ein Urteil: Der Gewinn beträgt %1 Punkte pro Lauf auf den Seeds %4 bis %5, die die Suche nie gesehen hat.</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>The tuned tree gains %1 points a run (95% interval %2 to %3) on seeds %4 to %5, which the search never saw.</source>
      <translation>Der abgestimmte Baum gewinnt %1 Punkte pro Lauf hinzu (95%-Intervall %2 bis %3), auf den Seeds %4 bis %5, die die Suche nie gesehen hat.</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>The tuned tree is worse: %1 points a run (95% interval %2 to %3) on seeds %4 to %5, which the search never saw. Keep the old one, or search on more seeds.</source>
      <translation>Der abgestimmte Baum ist schlechter: %1 Punkte pro Lauf (95%-Intervall %2 bis %3) auf den Seeds %4 bis %5, die die Suche nie gesehen hat. Behalten Sie den alten, oder suchen Sie mit mehr Seeds.</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>%1 is a whole number, and its range has fewer than two</source>
      <translation>%1 ist eine ganze Zahl, und sein Bereich enthält weniger als zwei</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>"%1" is not a parameter with its range, such as reach=2..10</source>
      <translation>"%1" ist kein Parameter mit seinem Bereich, wie etwa reach=2..10</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>the range of %1 is empty: it goes from %2 to %3, and its first end must be the lower</source>
      <translation>der Bereich von %1 ist leer: Er reicht von %2 bis %3, und sein erstes Ende muss das kleinere sein</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>the range of %1 must lie between %2 and %3</source>
      <translation>der Bereich von %1 muss zwischen %2 und %3 liegen</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>a search varies from 1 to %1 parameters</source>
      <translation>eine Suche variiert 1 bis %1 Parameter</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>a search takes from %1 to %2 runs</source>
      <translation>eine Suche umfasst %1 bis %2 Läufe</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>the test takes from 2 to %1 seeds, which must follow those of the search</source>
      <translation>der Test umfasst 2 bis %1 Seeds, die auf die der Suche folgen müssen</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>%1 is given more than one range</source>
      <translation>für %1 ist mehr als ein Bereich angegeben</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/frame_export.cpp" />
      <source>%1: no decision is on record for this tick.</source>
      <translation>%1: Für diesen Tick ist keine Entscheidung aufgezeichnet.</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/frame_export.cpp" />
      <source>Because %1</source>
      <translation>Grund: %1</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/inspect_tool.cpp" />
      <source>Dead</source>
      <translation>Tot</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/inspect_tool.cpp" />
      <source>Click an agent to ask why it acts as it does. Drag to move the view; the wheel zooms.</source>
      <translation>Klicken Sie auf einen Agenten, um zu fragen, warum er so handelt. Ziehen verschiebt die Ansicht; das Rad zoomt.</translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/canvas/legend.cpp" />
      <source>and %n more</source>
      <translation>
        <numerusform>und noch %n</numerusform>
        <numerusform>und %n weitere</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../widgets/canvas/map_painter.cpp" />
      <source>%1 units</source>
      <translation>%1 Einheiten</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/sight_tool.cpp" />
      <source>Point at an agent, an enemy or an item to learn why the selected agent does or does not see it. Click to keep the question in Why.</source>
      <translation>Zeigen Sie auf einen Agenten, Gegner oder Gegenstand, um zu erfahren, warum der gewählte Agent ihn sieht oder nicht. Ein Klick behält die Frage in „Warum“.</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/trail_painter.cpp" />
      <source>No action is known</source>
      <translation>Keine Aktion bekannt</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/world_canvas.cpp" />
      <source>World</source>
      <translation>Welt</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/world_picture.cpp" />
      <source>%1, tick %2 (%3)</source>
      <translation>%1, Tick %2 (%3)</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>PNG image</source>
      <translation>PNG-Bild</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>SVG drawing</source>
      <translation>SVG-Zeichnung</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>PDF document</source>
      <translation>PDF-Dokument</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>Saved %1</source>
      <translation>%1 gespeichert</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>%1 could not be saved.</source>
      <translation>%1 konnte nicht gespeichert werden.</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>Botscope</source>
      <translation>Botscope</translation>
    </message>
    <message>
      <location filename="../widgets/common/image_export.cpp" />
      <source>there is not enough memory for an image of this size</source>
      <translation>für ein Bild dieser Größe reicht der Speicher nicht</translation>
    </message>
    <message>
      <location filename="../widgets/common/image_export.cpp" />
      <source>the name of an image must end in .png, .svg or .pdf</source>
      <translation>der Name eines Bilds muss auf .png, .svg oder .pdf enden</translation>
    </message>
    <message>
      <location filename="../widgets/common/image_export.cpp" />
      <source>an image's sides are from %1 to %2 pixels, not %3 by %4</source>
      <translation>die Seiten eines Bilds messen %1 bis %2 Pixel, nicht %3 mal %4</translation>
    </message>
    <message>
      <location filename="../widgets/common/number_edit.cpp" />
      <source>Several</source>
      <translation>Mehrere</translation>
    </message>
    <message>
      <location filename="../widgets/common/number_edit.cpp" />
      <source>Not changed: “%1” is not a number from %2 to %3.</source>
      <translation>Nicht geändert: „%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/bounds_tool.cpp" />
      <source>Drag the handles around the world to resize it. Its objects stay where they are. With symmetry, the opposite edge moves too.</source>
      <translation>Ziehen Sie an den Griffen um die Welt, um ihre Größe zu ändern. Die Objekte bleiben, wo sie sind. Bei Symmetrie bewegt sich die Gegenkante mit.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/bounds_tool.cpp" />
      <source>Resize the world</source>
      <translation>Weltgröße ändern</translation>
    </message>
    <message>
      <location filename="../widgets/editor/design_layers.cpp" />
      <source>Too narrow: %1 m</source>
      <translation>Zu schmal: %1 m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/design_layers.cpp" />
      <source>Preview: %1
The seed places it, because the map has none.</source>
      <translation>Vorschau: %1
Der Seed platziert dies, weil die Karte nichts davon hat.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Doors</source>
      <translation>Türen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Offset</source>
      <translation>Versatz</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Width</source>
      <translation>Breite</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Add a door</source>
      <translation>Tür hinzufügen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Change a door</source>
      <translation>Tür ändern</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Remove this door</source>
      <translation>Diese Tür entfernen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Remove a door</source>
      <translation>Tür entfernen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>North</source>
      <translation>Nord</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>East</source>
      <translation>Ost</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>South</source>
      <translation>Süd</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>West</source>
      <translation>West</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Side</source>
      <translation>Seite</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>As before the house was turned</source>
      <translation>Wie vor dem Drehen des Hauses</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>From the middle of the side</source>
      <translation>Von der Mitte der Seite aus</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_tool.cpp" />
      <source>Click a house's wall to add a door. Drag a door to slide it, or its end to widen it; Delete removes the chosen one.</source>
      <translation>Ein Klick auf eine Hauswand fügt eine Tür hinzu. Tür ziehen verschiebt sie, ihr Ende ziehen verbreitert sie; Entf entfernt die gewählte.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_tool.cpp" />
      <source>%1 m wide</source>
      <translation>%1 m breit</translation>
    </message>
    <message>
      <location filename="../widgets/editor/handles.cpp" />
      <source>%1 × %2 m</source>
      <translation>%1 × %2 m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/image_dialog.cpp" />
      <source>What is occupied or unknown becomes solid. The image stays as the map's backdrop.</source>
      <translation>Was belegt oder unbekannt ist, wird fest. Das Bild bleibt als Hintergrund der Karte.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/image_dialog.cpp" />
      <source>Dark pixels become solid. The image stays as the map's backdrop.</source>
      <translation>Dunkle Pixel werden fest. Das Bild bleibt als Hintergrund der Karte.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/image_dialog.cpp" />
      <source> m</source>
      <translation> m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/image_dialog.cpp" />
      <source>Light pixels are solid, and dark ones free</source>
      <translation>Helle Pixel sind fest, dunkle frei</translation>
    </message>
    <message>
      <location filename="../widgets/editor/image_dialog.cpp" />
      <source>A &amp;pixel is</source>
      <translation>Ein &amp;Pixel misst</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>The file does not say what is solid. These are guesses: check them in the picture.</source>
      <translation>Die Datei sagt nicht, was fest ist. Dies sind Vermutungen: Prüfen Sie sie im Bild.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Named objects become spawns, items and enemies</source>
      <translation>Benannte Objekte werden zu Spawns, Items und Gegnern</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Cells with no tile in any layer are solid</source>
      <translation>Zellen ohne Tile in irgendeiner Ebene sind fest</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Layer</source>
      <translation>Ebene</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Holds</source>
      <translation>Inhalt</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Role</source>
      <translation>Rolle</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Markers</source>
      <translation>Marker</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Why that was guessed</source>
      <translation>Grund der Vermutung</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>A tile is</source>
      <translation>Tile-Größe</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>&amp;Level</source>
      <translation>&amp;Level</translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>%Ln object(s)</source>
      <translation>
        <numerusform>%Ln Objekt</numerusform>
        <numerusform>%Ln Objekte</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>%Ln tile(s)</source>
      <translation>
        <numerusform>%Ln Tile</numerusform>
        <numerusform>%Ln Tiles</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Ignored</source>
      <translation>Ignoriert</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>All solid</source>
      <translation>Ganz massiv</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Solid if marked</source>
      <translation>Massiv, wo markiert</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Walkable</source>
      <translation>Begehbar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Marked: by a property, a collision shape, a name or a class.
Walkable: all that it does not cover is solid.</source>
      <translation>Markiert: durch Eigenschaft, Kollisionsform, Name oder Klasse.
Begehbar: Alles, was die Ebene nicht bedeckt, ist massiv.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Mend the map's errors first</source>
      <translation>Beheben Sie zuerst die Fehler der Karte</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>This takes a game with red and blue spawns</source>
      <translation>Das braucht ein Spiel mit roten und blauen Spawns</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>In sight of the pointer, within %1 m</source>
      <translation>Vom Zeiger aus zu sehen, bis %1 m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Seen from all around, up to %1 m</source>
      <translation>Von überall zu sehen, bis %1 m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Seen from half of that area</source>
      <translation>Von der halben Fläche aus zu sehen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Sheltered</source>
      <translation>Geschützt</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Red gets there first</source>
      <translation>Rot ist zuerst dort</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Blue gets there first</source>
      <translation>Blau ist zuerst dort</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>They meet here</source>
      <translation>Hier treffen sie sich</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Seen from %1% of the area within sight</source>
      <translation>Von %1% der Fläche in Sichtweite aus zu sehen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>%L1 m</source>
      <translation>%L1 m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>no way</source>
      <translation>kein Weg</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Red: %1
Blue: %2</source>
      <translation>Rot: %1
Blau: %2</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Set the symmetry</source>
      <translation>Symmetrie festlegen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Not changed: the map is edited in Edit.</source>
      <translation>Nicht geändert: Die Karte wird unter „Bearbeiten“ bearbeitet.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>A recording cannot be edited.</source>
      <translation>Eine Aufzeichnung kann nicht bearbeitet werden.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Not changed: a map is at least %L1 m wide and high, lies within %L2 m of the origin, and has at most %L3 objects and %L4 doors to a house.</source>
      <translation>Nicht geändert: Eine Karte ist mindestens %L1 m breit und hoch, liegt höchstens %L2 m vom Ursprung entfernt und hat höchstens %L3 Objekte sowie %L4 Türen pro Haus.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Add %1</source>
      <translation>%1 hinzufügen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Delete</source>
      <translation>Löschen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Duplicate</source>
      <translation>Duplizieren</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Mirror</source>
      <translation>Spiegeln</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>These two are twins, and follow one another. Select objects of one half.</source>
      <translation>Diese beiden sind Zwillinge und folgen einander. Wählen Sie Objekte einer Hälfte.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>The preview is not up to date yet. Try again in a moment.</source>
      <translation>Die Vorschau ist noch nicht aktuell. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Make the preview real</source>
      <translation>Vorschau übernehmen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Reorder</source>
      <translation>Umordnen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>The clipboard holds no objects of a map.</source>
      <translation>Die Zwischenablage enthält keine Kartenobjekte.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Paste</source>
      <translation>Einfügen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Set the game</source>
      <translation>Spiel festlegen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Name</source>
      <translation>Name</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Rename the map</source>
      <translation>Karte umbenennen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Left</source>
      <translation>Links</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Right</source>
      <translation>Rechts</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Top</source>
      <translation>Oben</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Bottom</source>
      <translation>Unten</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>%1 rules, saved in the map</source>
      <translation>%1-Regeln, in der Karte gespeichert</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_preview.cpp" />
      <source>%1 × %2 m: %3</source>
      <translation>%1 × %2 m: %3</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_preview.cpp" />
      <source>empty</source>
      <translation>leer</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>No symmetry</source>
      <translation>Keine Symmetrie</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>Through the centre</source>
      <translation>Durch die Mitte</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>Left and right</source>
      <translation>Links und rechts</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>Top and bottom</source>
      <translation>Oben und unten</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>New map</source>
      <translation>Neue Karte</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>Untitled</source>
      <translation>Unbenannt</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>Each edit is repeated on the other half, so that neither team is favoured.</source>
      <translation>Jede Änderung wird auf der anderen Hälfte wiederholt, damit kein Team im Vorteil ist.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>&amp;Name</source>
      <translation>&amp;Name</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>&amp;Game</source>
      <translation>&amp;Spiel</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>&amp;Width</source>
      <translation>&amp;Breite</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>&amp;Height</source>
      <translation>&amp;Höhe</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>Density</source>
      <translation>Dichte</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>New random world</source>
      <translation>Neue Zufallswelt</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>The same choices always give the same world.</source>
      <translation>Dieselben Einstellungen ergeben immer dieselbe Welt.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>Another seed</source>
      <translation>Anderer Seed</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>The game's usual</source>
      <translation>Standard des Spiels</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>Seed</source>
      <translation>Seed</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>&amp;Density</source>
      <translation>&amp;Dichte</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>%1% of the usual</source>
      <translation>%1 % des Standards</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list.cpp" />
      <source>Find by kind or name</source>
      <translation>Nach Art oder Name suchen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list.cpp" />
      <source>The map is empty. Choose a tool at the left, and draw on it.</source>
      <translation>Die Karte ist leer. Wählen Sie links ein Werkzeug und zeichnen Sie darauf.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Hidden in the editor; a run still has it</source>
      <translation>Im Editor ausgeblendet; im Lauf trotzdem vorhanden</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Shown</source>
      <translation>Sichtbar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Locked</source>
      <translation>Gesperrt</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Not locked</source>
      <translation>Nicht gesperrt</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Rotation</source>
      <translation>Drehung</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>°</source>
      <translation>°</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Wall</source>
      <translation>Wand</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Team</source>
      <translation>Team</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>None: the survivor</source>
      <translation>Keines: der Überlebende</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Kind</source>
      <translation>Art</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Drawn from the seed</source>
      <translation>Per Seed ausgelost</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Tag</source>
      <translation>Tag</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Centre x</source>
      <translation>Mitte x</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Centre y</source>
      <translation>Mitte y</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Height</source>
      <translation>Höhe</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Medkit</source>
      <translation>Medkit</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Food</source>
      <translation>Nahrung</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Pistol</source>
      <translation>Pistole</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Garbage</source>
      <translation>Müll</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Runner</source>
      <translation>Läufer</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Heavy</source>
      <translation>Koloss</translation>
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Drag out a house, or click for one of the usual size. Ctrl inverts snapping; Esc cancels.</source>
      <translation>Ziehen Sie ein Haus auf, oder klicken Sie für eines in Standardgröße. Strg kehrt das Einrasten um; Esc bricht ab.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Drag out an obstacle, or click for one of the usual size. Ctrl inverts snapping; Esc cancels.</source>
      <translation>Ziehen Sie ein Hindernis auf, oder klicken Sie für eines in Standardgröße. Strg kehrt das Einrasten um; Esc bricht ab.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Click the corners of an obstacle. Enter finishes, Backspace removes the last, Esc cancels.</source>
      <translation>Klicken Sie die Ecken eines Hindernisses. Eingabe schließt ab, die Rücktaste entfernt die letzte, Esc bricht ab.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Click to place: %1. The next one is like the selected one. Ctrl inverts snapping.</source>
      <translation>Klicken zum Platzieren: %1. Das nächste Objekt gleicht dem ausgewählten. Strg kehrt das Einrasten um.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/preview_dialog.cpp" />
      <source>Import %1</source>
      <translation>%1 importieren</translation>
    </message>
    <message>
      <location filename="../widgets/editor/preview_dialog.cpp" />
      <source>What was made of it</source>
      <translation>Was daraus wurde</translation>
    </message>
    <message>
      <location filename="../widgets/editor/preview_dialog.cpp" />
      <source>&amp;Import</source>
      <translation>&amp;Importieren</translation>
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>Distances</source>
      <translation>Entfernungen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>Walk to</source>
      <translation>Weg zu</translation>
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>Metres along the shortest path from each team's nearest spawn. A clearly shorter way is bold.</source>
      <translation>Meter auf dem kürzesten Pfad vom nächsten Spawn jedes Teams. Ein deutlich kürzerer Weg ist fett.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>No problems.</source>
      <translation>Keine Probleme.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>And %L1 more.</source>
      <translation>Und %L1 weitere.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Checkpoints are visited in this order.</source>
      <translation>Checkpoints werden in dieser Reihenfolge besucht.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Order</source>
      <translation>Reihenfolge</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Set %1</source>
      <translation>%1 setzen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Select objects, on the map or in the list, to edit them here.</source>
      <translation>Wählen Sie Objekte auf der Karte oder in der Liste aus, um sie hier zu bearbeiten.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>What is selected is locked.</source>
      <translation>Die Auswahl ist gesperrt.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>%L1 objects</source>
      <translation>%L1 Objekte</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Opacity</source>
      <translation>Deckkraft</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Scale</source>
      <translation>Maßstab</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>px/m</source>
      <translation>px/m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Choose…</source>
      <translation>Wählen…</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Change the reference image</source>
      <translation>Vorlagebild ändern</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Remove the reference image</source>
      <translation>Vorlagebild entfernen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Choose a reference image</source>
      <translation>Vorlagebild wählen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Images (%1)</source>
      <translation>Bilder (%1)</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Choose a sketch, a floor plan or a screenshot to trace. It lies beneath the objects, and no run uses it.</source>
      <translation>Wählen Sie eine Skizze, einen Grundriss oder ein Bildschirmfoto zum Nachzeichnen. Es liegt unter den Objekten, und kein Lauf verwendet es.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/ruler_tool.cpp" />
      <source>Drag to measure. Ctrl inverts snapping.</source>
      <translation>Zum Messen ziehen. Strg kehrt das Einrasten um.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/ruler_tool.cpp" />
      <source>%1 m at %2°
x %3   y %4</source>
      <translation>%1 m bei %2°
x %3   y %4</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Click an object, or drag a band. Shift-click adds, Alt-click reaches what is covered, arrows nudge. The right button has a menu, and pans.</source>
      <translation>Objekt anklicken oder Rahmen ziehen. Umschalt-Klick ergänzt, Alt-Klick erreicht Verdecktes, Pfeile schieben. Rechte Taste: Menü und Verschieben.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Move</source>
      <translation>Verschieben</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Rotate</source>
      <translation>Drehen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Resize</source>
      <translation>Größe ändern</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Nudge</source>
      <translation>Verrücken</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>%1°</source>
      <translation>%1°</translation>
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Click an obstacle, and drag its corners. Double-click an edge to split it; Delete removes the chosen corner.</source>
      <translation>Klicken Sie auf ein Hindernis und ziehen Sie seine Ecken. Ein Doppelklick teilt eine Kante; Entf entfernt die gewählte Ecke.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Move a corner</source>
      <translation>Ecke verschieben</translation>
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Add a corner</source>
      <translation>Ecke hinzufügen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Remove a corner</source>
      <translation>Ecke entfernen</translation>
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>An obstacle keeps three corners at least.</source>
      <translation>Ein Hindernis behält mindestens drei Ecken.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>%1 of %2</source>
      <translation>%1 von %2</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Export the tree…</source>
      <translation>Baum exportieren…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Nodes to blame</source>
      <translation>Verantwortliche Knoten</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Worst runs</source>
      <translation>Schlechteste Läufe</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Blame</source>
      <translation>Ursachen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Variant</source>
      <translation>Variante</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>%v of %m runs</source>
      <translation>%v von %m Läufen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Double-click a run to open it with its answers.</source>
      <translation>Doppelklicken Sie auf einen Lauf, um ihn mit seinen Antworten zu öffnen.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>blame</source>
      <translation>ursachen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>%1 of %2: %3 (%4)</source>
      <translation>%1 von %2: %3 (%4)</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Asks of each of the worst runs what would have saved it, and counts the nodes that the answers name. It takes a few seconds a run.</source>
      <translation>Fragt für jeden der schlechtesten Läufe, was ihn gerettet hätte, und zählt die Knoten, die die Antworten nennen. Das dauert einige Sekunden pro Lauf.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Stop</source>
      <translation>Stopp</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Find what is to blame</source>
      <translation>Ursachen suchen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>This is the experiment's run of %1.</source>
      <translation>Dies ist der Lauf des Experiments für %1.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>This build or its plugins simulate differently, so this is not the run of the experiment.</source>
      <translation>Dieser Build oder seine Plugins simulieren anders, daher ist dies nicht der Lauf des Experiments.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>no recording of this run was kept; "botscope batch --exec" keeps them when -o names a .json file</source>
      <translation>von diesem Lauf wurde keine Aufzeichnung behalten; "botscope batch --exec" behält sie, wenn -o eine .json-Datei nennt</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>it holds another run now than the one in these results</source>
      <translation>die Datei enthält jetzt einen anderen Lauf als den in diesen Ergebnissen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>The experiment could not be started.</source>
      <translation>Das Experiment konnte nicht gestartet werden.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>%1, seed %2</source>
      <translation>%1, Seed %2</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>The run could not be reproduced.</source>
      <translation>Der Lauf konnte nicht reproduziert werden.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Such as 1,2,4 or 0..10:2, with a point before decimals</source>
      <translation>Etwa 1,2,4 oder 0..10:2, mit Punkt als Dezimalzeichen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The first and the last, such as 1..100</source>
      <translation>Der erste und der letzte, etwa 1..100</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source> min</source>
      <translation> min</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Stop as soon as it is sure</source>
      <translation>Stoppen, sobald es sicher ist</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Two trees</source>
      <translation>Zwei Bäume</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>One tree</source>
      <translation>Ein Baum</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The values of a rule</source>
      <translation>Werte einer Regel</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The best parameters</source>
      <translation>Die besten Parameter</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Uses a sequential test, which needs only a few seeds if the difference is large.</source>
      <translation>Verwendet einen sequenziellen Test, der bei einem großen Unterschied nur wenige Seeds braucht.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The open map</source>
      <translation>Die geöffnete Karte</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>A generated one for each seed</source>
      <translation>Eine generierte pro Seed</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>As the game has it</source>
      <translation>Wie im Spiel</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Try out</source>
      <translation>Testen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Tree A</source>
      <translation>Baum A</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Tree B</source>
      <translation>Baum B</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Opponent</source>
      <translation>Gegner</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Rule</source>
      <translation>Regel</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Values</source>
      <translation>Werte</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Parameters</source>
      <translation>Parameter</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Runs of the search</source>
      <translation>Läufe der Suche</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Seeds</source>
      <translation>Seeds</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Longest run</source>
      <translation>Max. Dauer</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>From a file…</source>
      <translation>Aus Datei…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Whether the map is fair</source>
      <translation>Ob die Karte fair ist</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The run's, as edited</source>
      <translation>Aus dem Lauf, bearbeitet</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The run's: %1</source>
      <translation>Aus dem Lauf: %1</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Choose a tree</source>
      <translation>Baum wählen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Behavior trees (*.xml *.btproj)</source>
      <translation>Verhaltensbäume (*.xml *.btproj)</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The open map, with the rules of the Run panel. Red and blue both play tree A, with as many bots as red has, and keep their sides.</source>
      <translation>Die geöffnete Karte, mit den Regeln aus „Lauf“. Rot und Blau spielen beide Baum A, mit so vielen Bots, wie Rot hat, und behalten ihre Seiten.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>%1, with the rules and teams of the Run panel. Each match is played from both sides.</source>
      <translation>%1, mit den Regeln und Teams des Panels „Lauf“. Jedes Match wird von beiden Seiten gespielt.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>%1, with the rules of the Run panel.</source>
      <translation>%1, mit den Regeln des Panels „Lauf“.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>your own game, scored by %1</source>
      <translation>Ihr eigenes Spiel, bewertet nach %1</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>%1 on generated maps</source>
      <translation>%1 auf erzeugten Karten</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>%1 on %2</source>
      <translation>%1 auf %2</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Seeds %1 to %2.</source>
      <translation>Seeds %1 bis %2.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Both sides play %1.</source>
      <translation>Beide Seiten spielen %1.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>The opponent is %1.</source>
      <translation>Der Gegner ist %1.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Each match is played from both sides.</source>
      <translation>Jede Partie wird von beiden Seiten gespielt.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Only %L1 of the %L2 runs are in these results.</source>
      <translation>Diese Ergebnisse enthalten nur %L1 der %L2 Läufe.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>The figures are means, with their 95% confidence intervals.</source>
      <translation>Die Zahlen sind Mittelwerte mit ihren 95-%-Konfidenzintervallen.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Finding</source>
      <translation>Befund</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>In all runs</source>
      <translation>In allen Läufen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Nothing stands out.</source>
      <translation>Nichts fällt auf.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>The run with seed %1 failed: %2</source>
      <translation>Der Lauf mit Seed %1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Experiment: %1</source>
      <translation>Experiment: %1</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Distributions</source>
      <translation>Verteilungen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Heat maps</source>
      <translation>Heatmaps</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Sides</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>To run it again</source>
      <translation>Zum Wiederholen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export</source>
      <translation>Export</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>One run proves nothing. Choose what to try out, and press Start: each variant plays the same seeds, and this page says whether the difference is more than chance.</source>
      <translation>Ein einzelner Lauf beweist nichts. Wählen Sie, was Sie testen möchten, und drücken Sie Start: Jede Variante spielt dieselben Seeds, und diese Seite zeigt, ob der Unterschied mehr als Zufall ist.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Who holds each point, and for how long</source>
      <translation>Wer jeden Punkt hält, und wie lange</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>A report, as one HTML file…</source>
      <translation>Einen Bericht, als eine HTML-Datei…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>The results, as JSON or CSV…</source>
      <translation>Ergebnisse als JSON oder CSV…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>The distributions…</source>
      <translation>Verteilungen…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export the distributions</source>
      <translation>Verteilungen exportieren</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>distributions</source>
      <translation>verteilungen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>The heat maps…</source>
      <translation>Heatmaps…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export the heat maps</source>
      <translation>Heatmaps exportieren</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>heat</source>
      <translation>heatmaps</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Runs</source>
      <translation>Läufe</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Start</source>
      <translation>Start</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>It was stopped early. Starting the same experiment again goes on from here.</source>
      <translation>Es wurde vorzeitig gestoppt. Ein erneuter Start desselben Experiments macht hier weiter.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>experiment</source>
      <translation>Experiment</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export the results</source>
      <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>results</source>
      <translation>ergebnisse</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Results, which open here again</source>
      <translation>Ergebnisse, die sich hier wieder öffnen lassen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Table of runs</source>
      <translation>Tabelle der Läufe</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>%1, not significant</source>
      <translation>%1, nicht signifikant</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Lead over the opponent</source>
      <translation>Vorsprung vor dem Gegner</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Wins, %</source>
      <translation>Siege, %</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Lifetime, s</source>
      <translation>Lebenszeit, s</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Lead, less the first's</source>
      <translation>Vorsprung, abzüglich des ersten</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Score, less the first's</source>
      <translation>Punktzahl, abzüglich der ersten</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>%L1, of which failed: %L2</source>
      <translation>%L1, davon fehlgeschlagen: %L2</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Won</source>
      <translation>Gewonnen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Drawn</source>
      <translation>Unentschieden</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Point</source>
      <translation>Punkt</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Red holds it</source>
      <translation>Rot hält ihn</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Blue holds it</source>
      <translation>Blau hält ihn</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Nobody holds it</source>
      <translation>Niemand hält ihn</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>%L1 s a match (%L2%)</source>
      <translation>%L1 s je Partie (%L2%)</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>The stronger the colour, the more often.</source>
      <translation>Je kräftiger die Farbe, desto häufiger.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>The stronger the colour, the more often. Each seed has its own map; they are laid over one another.</source>
      <translation>Je kräftiger die Farbe, desto häufiger. Jeder Seed hat eine eigene Karte; sie sind übereinandergelegt.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>%1: deaths (%L2)</source>
      <translation>%1: Tode (%L2)</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>%1: visits</source>
      <translation>%1: Besuche</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>Parameter</source>
      <translation>Parameter</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>Range</source>
      <translation>Bereich</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>Such as 0.5..2, with a point before decimals</source>
      <translation>Etwa 0.5..2, mit einem Punkt vor den Dezimalstellen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>This tree has no parameters. Choose another, or add some in the tree editor.</source>
      <translation>Dieser Baum hat keine Parameter. Wählen Sie einen anderen, oder fügen Sie im Baumeditor welche hinzu.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>the tree has no parameters; it declares them in its &lt;TreeNodesModel&gt;</source>
      <translation>der Baum hat keine Parameter; er deklariert sie in seinem &lt;TreeNodesModel&gt;</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>tick the parameters that are to be tuned</source>
      <translation>kreuzen Sie die Parameter an, die abgestimmt werden sollen</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/result_plot.cpp" />
      <source>Lead over the opponent, in points</source>
      <translation>Vorsprung vor dem Gegner, in Punkten</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/result_plot.cpp" />
      <source>Red's lead over blue, in points</source>
      <translation>Vorsprung von Rot vor Blau, in Punkten</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/result_plot.cpp" />
      <source>%1 less %2, seed by seed</source>
      <translation>%1 minus %2, Seed für Seed</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/trial_model.cpp" />
      <source>Failed: %1</source>
      <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/trial_model.cpp" />
      <source>Double-click to open this run in the debugger.</source>
      <translation>Ein Doppelklick öffnet diesen Lauf im Debugger.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/trial_model.cpp" />
      <source>Length</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_plot.cpp" />
      <source>Gain over the tree as it was, in points</source>
      <translation>Gewinn gegenüber dem bisherigen Baum, in Punkten</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_plot.cpp" />
      <source>Dropped</source>
      <translation>Ausgeschieden</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_plot.cpp" />
      <source>Won its race</source>
      <translation>Sieger seiner Runde</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_plot.cpp" />
      <source>On unseen seeds, with its 95% interval</source>
      <translation>Auf neuen Seeds, mit 95%-Intervall</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Save the tuned tree…</source>
      <translation>Abgestimmten Baum speichern…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Export the plot…</source>
      <translation>Diagramm exportieren…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Progress of the search</source>
      <translation>Fortschritt der Suche</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Export the plot</source>
      <translation>Diagramm exportieren</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>tuning</source>
      <translation>abstimmung</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>The search could not be made.</source>
      <translation>Die Suche konnte nicht ausgeführt werden.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Lead before: %1. After: %2.</source>
      <translation>Vorsprung vorher: %1. Nachher: %2.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Score before: %1. After: %2.</source>
      <translation>Punktzahl vorher: %1. Nachher: %2.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Measuring the best on seeds that the search never saw…</source>
      <translation>Die besten Werte werden auf Seeds gemessen, die die Suche nie gesehen hat…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Searching…</source>
      <translation>Suche läuft…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Before</source>
      <translation>Vorher</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Best</source>
      <translation>Bester Wert</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Best so far</source>
      <translation>Bisher bester Wert</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>%1-tuned</source>
      <translation>%1-abgestimmt</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Save the tuned tree</source>
      <translation>Abgestimmten Baum speichern</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/animation.cpp" />
      <source>the name of numbered frames must end in .png, and that of a film in .gif, .mp4 or .webm</source>
      <translation>der Name nummerierter Bilder muss auf .png enden, der eines Films auf .gif, .mp4 oder .webm</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source> px</source>
      <translation> px</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source> ×</source>
      <translation> ×</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Dar&amp;k colours</source>
      <translation>Dun&amp;kle Farben</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Save as &amp;GIF or video…</source>
      <translation>Als &amp;GIF oder Video speichern…</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Save as &amp;GIF…</source>
      <translation>Als &amp;GIF speichern…</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Export an animation</source>
      <translation>Animation exportieren</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Export an image</source>
      <translation>Bild exportieren</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>&amp;What</source>
      <translation>&amp;Was</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Wi&amp;dth</source>
      <translation>&amp;Breite</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>&amp;Texts and lines</source>
      <translation>&amp;Texte und Linien</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>As suits</source>
      <translation>Passend</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>From</source>
      <translation>Von</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>To</source>
      <translation>Bis</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Save as numbered PNGs…</source>
      <translation>Als nummerierte PNGs speichern…</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>GIF, MP4 or WebM</source>
      <translation>GIF, MP4 oder WebM</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>MP4 and WebM take the program ffmpeg, which is not installed.</source>
      <translation>MP4 und WebM brauchen das Programm ffmpeg, das nicht installiert ist.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Animation</source>
      <translation>Animation</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Speed</source>
      <translation>Tempo</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>A picture every</source>
      <translation>Ein Bild alle</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>&amp;Save as PNG, SVG or PDF…</source>
      <translation>Als PNG, SVG oder PDF &amp;speichern…</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>A caption</source>
      <translation>Eine Bildunterschrift</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>This does not move.</source>
      <translation>Das bewegt sich nicht.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>The film lasts %1 s.</source>
      <translation>Der Film dauert %1 s.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>The image is on the clipboard.</source>
      <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>The image could not be made.</source>
      <translation>Das Bild konnte nicht erstellt werden.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Animated GIF</source>
      <translation>Animiertes GIF</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>PNG images</source>
      <translation>PNG-Bilder</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>MP4 video</source>
      <translation>MP4-Video</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>WebM video</source>
      <translation>WebM-Video</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Save numbered frames</source>
      <translation>Nummerierte Frames speichern</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/film_video.cpp" />
      <source>ffmpeg failed: %1</source>
      <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/film_video.cpp" />
      <source>a video takes the program ffmpeg, which is not installed; install it, or export a .gif</source>
      <translation>ein Video braucht das Programm ffmpeg, das nicht installiert ist; installieren Sie es, oder exportieren Sie ein .gif</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/html_page.cpp" />
      <source>This picture could not be made: %1</source>
      <translation>Dieses Bild konnte nicht erstellt werden: %1</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/html_page.cpp" />
      <source>Save these files into one folder, under these names, and run the commands there.</source>
      <translation>Speichern Sie diese Dateien unter diesen Namen in einem Ordner, und führen Sie die Befehle dort aus.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/html_page.cpp" />
      <source>The trees use the plugin “%1”, which is not in this report. Add it to each command with --plugin FILE.</source>
      <translation>Die Bäume verwenden das Plugin „%1“, das nicht in diesem Bericht ist. Geben Sie es jedem Befehl mit --plugin FILE mit.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/html_page.cpp" />
      <source>en</source>
      <comment>the code of the language</comment>
      <translation>de</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>Id</source>
      <translation>ID</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>Position</source>
      <translation>Position</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>not available</source>
      <translation>nicht verfügbar</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>Inventory</source>
      <translation>Inventar</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>No agent to show.</source>
      <translation>Kein Agent zum Anzeigen.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>dead</source>
      <translation>tot</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>not in this frame</source>
      <translation>nicht in diesem Frame</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list.cpp" />
      <source>There is no agent in this frame.</source>
      <translation>In diesem Frame gibt es keinen Agenten.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list.cpp" />
      <source>Agents</source>
      <translation>Agenten</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list.cpp" />
      <source>Click to inspect an agent; double-click to follow it.</source>
      <translation>Klicken, um einen Agenten zu untersuchen; doppelklicken, um ihm zu folgen.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list.cpp" />
      <source>Find by name or action</source>
      <translation>Nach Name oder Aktion suchen</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list_model.cpp" />
      <source>%1%</source>
      <translation>%1 %</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list_model.cpp" />
      <source>Action</source>
      <translation>Aktion</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>It has just changed from %1.</source>
      <translation>Der Wert war eben noch %1.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>Click to mark the nodes that read and write it.</source>
      <translation>Ein Klick markiert die Knoten, die ihn lesen und schreiben.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>Blackboard</source>
      <translation>Blackboard</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>Value</source>
      <translation>Wert</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Filter</source>
      <translation>Filter</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>This agent's</source>
      <translation>Nur dieser Agent</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Only the selected agent's</source>
      <translation>Nur die des ausgewählten Agenten</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>the first %L1 of %L2</source>
      <translation>die ersten %L1 von %L2</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Looking…</source>
      <translation>Suche läuft…</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Play the run. Agents that are stuck or dither, paths that fail and slow frames are listed here.</source>
      <translation>Spielen Sie den Lauf ab. Hier erscheinen feststeckende oder unentschlossene Agenten, scheiternde Pfade und langsame Frames.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Nothing stands out up to tick %1.</source>
      <translation>Bis Tick %1 fällt nichts auf.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Up to tick %1:</source>
      <translation>Bis Tick %1:</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>The filter hides all %L1.</source>
      <translation>Der Filter verbirgt alle %L1.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_diagram.cpp" />
      <source>Diagram of states</source>
      <translation>Zustandsdiagramm</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_diagram.cpp" />
      <source>any state</source>
      <translation>jeder Zustand</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>State machine</source>
      <translation>Zustandsautomat</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>Guards</source>
      <translation>Bedingungen</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>any</source>
      <translation>jeder</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>The log shows a change from %1 to %2.</source>
      <translation>Das Log zeigt einen Wechsel von %1 zu %2.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>The selected agent is not there at this tick.</source>
      <translation>Der gewählte Agent ist in diesem Tick nicht da.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>The log gives this agent no state in this tick.</source>
      <translation>Das Log gibt diesem Agenten in diesem Tick keinen Zustand.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>This agent's tree has no StateMachine. Domination's tree "states" has one: choose it in the Run panel.</source>
      <translation>Der Baum dieses Agenten hat keine StateMachine. Der Baum "states" von Domination hat eine: wählen Sie ihn im Bereich „Lauf“.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>This machine is not running in this tick.</source>
      <translation>Dieser Automat läuft in diesem Tick nicht.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Does it see %1?</source>
      <translation>Sieht er %1?</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Because</source>
      <translation>Gründe</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>go there</source>
      <translation>dorthin</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>(at tick %1)</source>
      <translation>(bei Tick %1)</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>%1 at tick %2</source>
      <translation>%1 bei Tick %2</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>close</source>
      <translation>schließen</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Why not %1?</source>
      <translation>Warum nicht %1?</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Looking for when it last ran…</source>
      <translation>Suche, wann er zuletzt lief…</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Go to the transition</source>
      <translation>Zum Übergang</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Go to %1</source>
      <translation>Gehe zu %1</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>%1 (the last %2 of %3)</source>
      <translation>%1 (die letzten %2 von %3)</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>chart the scores</source>
      <translation>Scores als Diagramm</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_panel.cpp" />
      <source>This agent is not in this frame: it has not come yet, or has left.</source>
      <translation>Dieser Agent ist nicht in diesem Frame: Er ist noch nicht da oder schon fort.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_panel.cpp" />
      <source>This agent's decisions are not available for this frame.</source>
      <translation>Die Entscheidungen dieses Agenten sind für diesen Frame nicht verfügbar.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_panel.cpp" />
      <source>Press Space to play, or step a frame, and this panel says why the agent does what it does.</source>
      <translation>Drücken Sie die Leertaste zum Abspielen oder gehen Sie einen Frame weiter; dann erklärt dieses Panel, warum der Agent tut, was er tut.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Square of %1 m at depth %2
Partly blocked, so it splits next</source>
      <translation>Quadrat von %1 m in Tiefe %2
Teilweise blockiert, wird daher als Nächstes geteilt</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Unused leaf of %1 m at depth %2
Beside the middle line of a narrow passage</source>
      <translation>Ungenutztes Blatt von %1 m in Tiefe %2
Neben der Mittellinie eines engen Durchgangs</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Blocked leaf of %1 m at depth %2
Inside a wall</source>
      <translation>Blockiertes Blatt von %1 m in Tiefe %2
In einer Wand</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Blocked leaf of %1 m at depth %2
Too near a wall for the agent</source>
      <translation>Blockiertes Blatt von %1 m in Tiefe %2
Für den Agenten zu nah an einer Wand</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Free leaf of %1 m at depth %2</source>
      <translation>Freies Blatt von %1 m in Tiefe %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Region %1, %3 × %4 m; portals: %2</source>
      <translation>Region %1, %3 × %4 m; Portale: %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Component %1 of %2</source>
      <translation>Komponente %1 von %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>In a narrow passage, where cells are split further</source>
      <translation>In einem engen Durchgang, wo Zellen weiter geteilt werden</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>A pocket, which the fast graph leaves out</source>
      <translation>Eine Nische, die der schnelle Graph auslässt</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Subdivision</source>
      <translation>Unterteilung</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Agent radius</source>
      <translation>Agentenradius</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Smallest cell</source>
      <translation>Kleinste Zelle</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>For this view only. The run has its own among its rules.</source>
      <translation>Nur für diese Ansicht. Der Lauf hat in seinen Regeln einen eigenen Wert.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Layers</source>
      <translation>Ebenen</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Free leaves, by depth</source>
      <translation>Freie Blätter, nach Tiefe</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Deeper leaves are shaded more strongly.</source>
      <translation>Tiefere Blätter sind kräftiger gefärbt.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Blocked leaves</source>
      <translation>Blockierte Blätter</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Inside a wall, or nearer to one than the radius.</source>
      <translation>In einer Wand oder näher an einer als der Radius.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Narrow passages</source>
      <translation>Enge Durchgänge</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Where a gap fits the agent but not a whole cell, cells are split along its middle.</source>
      <translation>Wo der Agent durch eine Lücke passt, eine ganze Zelle aber nicht, werden die Zellen entlang ihrer Mitte geteilt.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Merged regions</source>
      <translation>Vereinte Regionen</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Rectangles grown from the free leaves. Grey ones are pockets.</source>
      <translation>Aus den freien Blättern gewachsene Rechtecke. Graue sind Nischen.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Connected components</source>
      <translation>Verbundene Komponenten</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>No path leads from one to another.</source>
      <translation>Kein Pfad führt von einer zur anderen.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Nodes</source>
      <translation>Knoten</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Those in a diamond are landmarks.</source>
      <translation>Die in einer Raute sind Landmarken.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Portals in the fast graph, edges in the classic one.</source>
      <translation>Portale im schnellen Graphen, Kanten im klassischen.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Figures</source>
      <translation>Kennzahlen</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Portals</source>
      <translation>Portale</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Edges</source>
      <translation>Kanten</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Depth %1 of %2</source>
      <translation>Tiefe %1 von %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Choose a layer, or press 1, to show the navmesh.</source>
      <translation>Wählen Sie eine Ebene oder drücken Sie 1, um das Navmesh zu zeigen.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Leaves: %1
Regions: %2
Nodes: %3
Components: %4
Built in %5 ms, into %6
A gap of %7 m is always passable.</source>
      <translation>Blätter: %1
Regionen: %2
Knoten: %3
Komponenten: %4
Erstellt in %5 ms, belegt %6
Eine Lücke von %7 m ist immer passierbar.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/nav_lab.cpp" />
      <source>The search behind the path of %1 at tick %2.</source>
      <translation>Die Suche hinter dem Pfad von %1 bei Tick %2.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/nav_lab.cpp" />
      <source>This is the query of %1 at tick %2, but the recorded path differs: another version of Botscope found it.</source>
      <translation>Dies ist die Anfrage von %1 bei Tick %2, aber der aufgezeichnete Pfad weicht ab: Eine andere Version von Botscope hat ihn gefunden.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>Open</source>
      <comment>the open list</comment>
      <translation>Offen</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>f</source>
      <translation>f</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>g</source>
      <translation>g</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>h</source>
      <translation>h</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>The nodes that wait to be expanded, the next one first</source>
      <translation>Die Knoten, die auf ihre Expansion warten, der nächste zuerst</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>The priority</source>
      <translation>Die Priorität</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>Metres from the start</source>
      <translation>Meter ab dem Start</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>Estimated metres to the goal</source>
      <translation>Geschätzte Meter bis zum Ziel</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>The node that it was reached from</source>
      <translation>Der Knoten, von dem aus er erreicht wurde</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/probe_tool.cpp" />
      <source>Drag from a start to a goal, or click each. Drag either end to move it. Backspace removes the probe.</source>
      <translation>Ziehen Sie vom Start zum Ziel oder klicken Sie beide an. Beide Enden lassen sich ziehen. Die Rücktaste entfernt die Sonde.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/rival_view.cpp" />
      <source>The compared search</source>
      <translation>Die verglichene Suche</translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>opens %Ln node(s)</source>
      <translation>
        <numerusform>öffnet %Ln Knoten</numerusform>
        <numerusform>öffnet %Ln Knoten</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>finds a shorter way to %Ln node(s)</source>
      <translation>
        <numerusform>findet einen kürzeren Weg zu %Ln Knoten</numerusform>
        <numerusform>findet einen kürzeren Weg zu %Ln Knoten</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>finds nothing new there</source>
      <translation>findet dort nichts Neues</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Open: reached, and waiting</source>
      <translation>Offen: erreicht, und wartet</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Closed: expanded</source>
      <translation>Geschlossen: expandiert</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Where a node was reached from</source>
      <translation>Von wo ein Knoten erreicht wurde</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>The path through the nodes</source>
      <translation>Der Pfad durch die Knoten</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>The smoothed path</source>
      <translation>Der geglättete Pfad</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Being expanded</source>
      <translation>Wird gerade expandiert</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>The best way to it</source>
      <translation>Der beste Weg dorthin</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>g: metres so far; h: guess of the rest</source>
      <translation>g: Meter bisher; h: geschätzter Rest</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>f: priority; the lowest goes next</source>
      <translation>f: Priorität; das kleinste ist dran</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>There was no need to search.</source>
      <translation>Eine Suche war nicht nötig.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Before the first step, only the start is open.</source>
      <translation>Vor dem ersten Schritt ist nur der Start offen.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Step %1: the goal now has the lowest f (%2), so the search ends.</source>
      <translation>Schritt %1: Das Ziel hat jetzt das kleinste f (%2), also endet die Suche.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Step %1 expands the start (%2), and %3.</source>
      <translation>Schritt %1 expandiert den Start (%2) und %3.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Step %1 expands node %2, which has the lowest f of the open ones (%3), and %4.</source>
      <translation>Schritt %1 expandiert Knoten %2, der von den offenen das kleinste f hat (%3), und %4.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>S</source>
      <comment>the start of a path</comment>
      <translation>S</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>G</source>
      <comment>the goal of a path</comment>
      <translation>Z</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Goal</source>
      <translation>Ziel</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Node %1, closed</source>
      <translation>Knoten %1, geschlossen</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Node %1, open</source>
      <translation>Knoten %1, offen</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>f %1   g %2   h %3</source>
      <translation>f %1   g %2   h %3</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Reached from %1</source>
      <translation>Erreicht von %1</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Dijkstra</source>
      <translation>Dijkstra</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Greedy</source>
      <translation>Greedy</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>A*</source>
      <translation>A*</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Landmarks</source>
      <translation>Landmarken</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>%1 × %2</source>
      <translation>%1 × %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Fast graph, %1</source>
      <translation>Schneller Graph, %1</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Classic graph, %1</source>
      <translation>Klassischer Graph, %1</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>%L1 µs</source>
      <translation>%L1 µs</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Left: %1

Right: %2</source>
      <translation>Links: %1

Rechts: %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Shows a second search beside the first</source>
      <translation>Zeigt eine zweite Suche neben der ersten</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Open list</source>
      <translation>Offene Liste</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>f, g and h on the map</source>
      <translation>f, g und h auf der Karte</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Graph</source>
      <translation>Graph</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Weight</source>
      <translation>Gewicht</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Expansions</source>
      <translation>Expansionen</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Raw length</source>
      <translation>Rohlänge</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Smoothed</source>
      <translation>Geglättet</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Time</source>
      <translation>Zeit</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Fast</source>
      <translation>Schnell</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Classic</source>
      <translation>Klassisch</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Press N and drag across the map to probe a path, or B for the search behind an agent's.</source>
      <translation>Drücken Sie N und ziehen Sie über die Karte, um einen Pfad zu testen, oder B für die Suche hinter dem Pfad eines Agenten.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Failed: %1.</source>
      <translation>Fehlgeschlagen: %1.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Partial: %1.</source>
      <translation>Unvollständig: %1.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>The goal is in plain sight, so no search was needed.</source>
      <translation>Das Ziel ist direkt in Sicht, daher war keine Suche nötig.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Complete. A check of this short path found a shorter way than the search's.</source>
      <translation>Vollständig. Eine Prüfung dieses kurzen Pfads fand einen kürzeren Weg als die Suche.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Complete. The raw path is dashed, the smoothed one solid.</source>
      <translation>Vollständig. Der Rohpfad ist gestrichelt, der geglättete durchgezogen.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Expansion</source>
      <translation>Expansion</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>To the search's start</source>
      <translation>Zum Anfang der Suche</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>One expansion back</source>
      <translation>Eine Expansion zurück</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>One expansion forward</source>
      <translation>Eine Expansion vor</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>To the search's end</source>
      <translation>Zum Ende der Suche</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Expansions a second</source>
      <translation>Expansionen pro Sekunde</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>%L1 / s</source>
      <translation>%L1 / s</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Pause the search</source>
      <translation>Suche pausieren</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Play the search</source>
      <translation>Suche abspielen</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>%L1 of %L2</source>
      <translation>%L1 von %L2</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Go live</source>
      <translation>Live ansehen</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Stop listening</source>
      <translation>Nicht mehr warten</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Numbers that the game lets you change</source>
      <translation>Zahlen, die das Spiel ändern lässt</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>&amp;Wait for your game</source>
      <translation>Auf Ihr Spiel &amp;warten</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Any</source>
      <translation>Beliebig</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>This computer</source>
      <translation>Diesen Rechner</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>The network</source>
      <translation>Das Netzwerk</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Wait for your game</source>
      <translation>Auf Ihr Spiel warten</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Port</source>
      <translation>Port</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Open to</source>
      <translation>Offen für</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Live game</source>
      <translation>Live-Spiel</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Your game will show here when it connects.</source>
      <translation>Ihr Spiel erscheint hier, sobald es sich verbindet.</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Your own game can show itself here as it plays. The manual's page "Your own game" has the five lines that it needs.</source>
      <translation>Ihr eigenes Spiel kann sich hier zeigen, während es läuft. Die Handbuchseite „Your own game“ enthält die fünf Zeilen, die es dazu braucht.</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Start the example game again</source>
      <translation>Das Beispielspiel neu starten</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Start the example game</source>
      <translation>Das Beispielspiel starten</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>None</source>
      <translation>Keiner</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>&amp;Host…</source>
      <translation>&amp;Hosten…</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>&amp;Connect…</source>
      <translation>Ver&amp;binden…</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Host</source>
      <translation>Hosten</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Let others watch this run</source>
      <translation>Andere bei diesem Lauf zuschauen lassen</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Join code</source>
      <translation>Beitrittscode</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Traffic is not encrypted, nor is the code.</source>
      <translation>Weder der Datenverkehr noch der Code ist verschlüsselt.</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Connect</source>
      <translation>Verbinden</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Watch another's run</source>
      <translation>Bei einem anderen Lauf zuschauen</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Address</source>
      <translation>Adresse</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Stop hosting</source>
      <translation>Hosten beenden</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Disconnect</source>
      <translation>Trennen</translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Hosting on %1. %n spectator(s).</source>
      <translation>
        <numerusform>Host läuft auf %1. %n Zuschauer.</numerusform>
        <numerusform>Host läuft auf %1. %n Zuschauer.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Detach</source>
      <translation>Trennen</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>&amp;Attach to BehaviorTree.CPP…</source>
      <translation>Mit BehaviorTree.&amp;CPP verbinden…</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Attach</source>
      <translation>Verbinden</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Stops the program before its next tick</source>
      <translation>Hält das Programm vor seinem nächsten Tick an</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Step</source>
      <translation>Schritt</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Lets the program go on to its next tick</source>
      <translation>Lässt das Programm bis zu seinem nächsten Tick weiterlaufen</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Continue</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Let it succeed</source>
      <translation>Gelingen lassen</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Let it fail</source>
      <translation>Scheitern lassen</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>The node at which the program stands gives this result once, without running</source>
      <translation>Der Knoten, an dem das Programm steht, liefert einmal dieses Ergebnis, ohne zu laufen</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>What happens at the selected node</source>
      <translation>Was am gewählten Knoten geschieht</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Runs as usual</source>
      <translation>Läuft wie gewohnt</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Stops the program</source>
      <translation>Hält das Programm an</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Succeeds without running</source>
      <translation>Gelingt, ohne zu laufen</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Fails without running</source>
      <translation>Scheitert, ohne zu laufen</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Breakpoints and forced results</source>
      <translation>Haltepunkte und Erzwungenes</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Remove all</source>
      <translation>Alle entfernen</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>The program</source>
      <translation>Das Programm</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Click a node in the tree.</source>
      <translation>Klicken Sie im Baum auf einen Knoten.</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>breakpoint</source>
      <translation>Haltepunkt</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>succeeds</source>
      <translation>gelingt</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>fails</source>
      <translation>scheitert</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>%1, not set yet</source>
      <translation>%1, noch nicht gesetzt</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>stopped here</source>
      <translation>hier angehalten</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Give the address of the program's Groot2 port. It needs a Groot2Publisher, or in Nav2 the parameter enable_groot_monitoring.</source>
      <translation>Geben Sie die Adresse des Groot2-Ports des Programms an. Es braucht einen Groot2Publisher, in Nav2 den Parameter enable_groot_monitoring.</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Ping</source>
      <translation>Ping</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Loss</source>
      <translation>Verlust</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>In a snapshot</source>
      <translation>Im Snapshot</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Bits</source>
      <translation>Bits</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Share</source>
      <translation>Anteil</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Connections</source>
      <translation>Verbindungen</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Bits in a snapshot</source>
      <translation>Bits in einem Snapshot</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>%1 ms</source>
      <translation>%1 ms</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>%1 kbit/s of snapshots, %2 on the wire</source>
      <translation>%1 kbit/s an Snapshots, %2 auf der Leitung</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>%1, seed %2.</source>
      <translation>%1, Seed %2.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>Ticks %1 to %2, which end at %3.</source>
      <translation>Ticks %1 bis %2; sie enden bei %3.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>%1 runs the tree %2.</source>
      <translation>%1 führt den Baum %2 aus.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>The tree is %1.</source>
      <translation>Der Baum ist %1.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>The world</source>
      <translation>Die Welt</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>The trail shows where %1 went, coloured by action.</source>
      <translation>Die Spur zeigt, wohin %1 ging, gefärbt nach Aktion.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>The trails show where the agents went, coloured by action.</source>
      <translation>Die Spuren zeigen, wohin die Agenten gingen, gefärbt nach Aktion.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>No decision of %1 is on record for this tick.</source>
      <translation>Für diesen Tick ist keine Entscheidung von %1 aufgezeichnet.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>At %1, tick %2</source>
      <translation>Bei %1, Tick %2</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>Bookmarks</source>
      <translation>Lesezeichen</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>Bookmark</source>
      <translation>Lesezeichen</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>%1, tick %2: %3</source>
      <translation>%1, Tick %2: %3</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>Charts</source>
      <translation>Diagramme</translation>
    </message>
    <message>
      <location filename="../widgets/session/avert_search.cpp" />
      <source>the search was interrupted</source>
      <translation>die Suche wurde unterbrochen</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Autosave is not working, so save %1 yourself.</source>
      <translation>Das automatische Speichern funktioniert nicht; speichern Sie %1 daher selbst.</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Reloaded %1, which another program changed. Undo takes that back.</source>
      <translation>%1 wurde von einem anderen Programm geändert und neu geladen. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Not reloaded: %1</source>
      <translation>Nicht neu geladen: %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Save %1</source>
      <translation>%1 speichern</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Unsaved changes</source>
      <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Save the changes to %1?</source>
      <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Recover unsaved work</source>
      <translation>Ungespeicherte Arbeit wiederherstellen</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Botscope ended with unsaved changes to %1, last made on %2.</source>
      <translation>Botscope wurde mit ungespeicherten Änderungen an %1 beendet. Letzte Änderung: %2.</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Recover</source>
      <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Delete them</source>
      <translation>&amp;Löschen</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Later</source>
      <translation>&amp;Später</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>The file has changed</source>
      <translation>Die Datei hat sich geändert</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Another program has changed %1, and you have unsaved changes to it. Reloading can be undone.</source>
      <translation>Ein anderes Programm hat %1 geändert, und Sie haben ungespeicherte Änderungen daran. Das Neuladen lässt sich rückgängig machen.</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Reload</source>
      <translation>&amp;Neu laden</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Keep mine</source>
      <translation>Meine &amp;behalten</translation>
    </message>
    <message>
      <location filename="../widgets/session/map_document.cpp" />
      <source>Reload</source>
      <translation>Neu laden</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Close this notice</source>
      <translation>Diesen Hinweis schließen</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>This is a branch of %1.</source>
      <translation>Dies ist ein Zweig von %1.</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>This is the run %1.</source>
      <translation>Dies ist der Lauf %1.</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>The match is over. %1</source>
      <translation>Die Partie ist zu Ende. %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>The map or the options have changed since this run began.</source>
      <translation>Die Karte oder die Optionen haben sich seit Beginn dieses Laufs geändert.</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>The run has ended. Step back to see why.</source>
      <translation>Der Lauf ist beendet. Gehen Sie zurück, um zu sehen, warum.</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>This cannot be run: %1</source>
      <translation>Das kann nicht ausgeführt werden: %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Restart</source>
      <translation>Neustart</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Back to the map</source>
      <translation>Zurück zur Karte</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Play on</source>
      <translation>Weiterspielen</translation>
    </message>
    <message>
      <location filename="../widgets/session/reference_picture.cpp" />
      <source>it cannot be read as an image: %1</source>
      <translation>sie lässt sich nicht als Bild lesen: %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/reference_picture.cpp" />
      <source>it has %1 by %2 pixels, but a reference image may have %3 along each side; shrink it</source>
      <translation>es hat %1 mal %2 Pixel, aber ein Vorlagebild darf je Seite %3 haben; verkleinern Sie es</translation>
    </message>
    <message>
      <location filename="../widgets/session/reference_picture.cpp" />
      <source>the reference image is not shown: %1</source>
      <translation>das Vorlagebild wird nicht gezeigt: %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/run.cpp" />
      <source>%1, branch at %2</source>
      <translation>%1, Zweig ab %2</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>Save the recording</source>
      <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>Botscope recording</source>
      <translation>Botscope-Aufzeichnung</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>The branch “%1” has not been saved. Save it?</source>
      <translation>Der Zweig „%1“ ist nicht gespeichert. Jetzt speichern?</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>The run “%1” has not been saved, and cannot be repeated. Save it?</source>
      <translation>Der Lauf „%1“ wurde nicht gespeichert und lässt sich nicht wiederholen. Speichern?</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>The run “%1” has bookmarks that have not been saved. Save it?</source>
      <translation>Der Lauf „%1“ hat ungespeicherte Lesezeichen. Jetzt speichern?</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>The run “%1” has branches, and has not been saved. Save it?</source>
      <translation>Der Lauf „%1“ hat Zweige und ist nicht gespeichert. Jetzt speichern?</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>Unsaved run</source>
      <translation>Ungespeicherter Lauf</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>Discard &amp;all runs</source>
      <translation>A&amp;lle Läufe verwerfen</translation>
    </message>
    <message>
      <location filename="../widgets/session/runs.cpp" />
      <source>%1, until %2</source>
      <translation>%1, bis %2</translation>
    </message>
    <message>
      <location filename="../widgets/session/runs_branching.cpp" />
      <source>no change</source>
      <translation>keine Änderung</translation>
    </message>
    <message>
      <location filename="../widgets/session/runs_branching.cpp" />
      <source>From tick %1: %2</source>
      <translation>Ab Tick %1: %2</translation>
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>The run goes on unchanged: %1</source>
      <translation>Der Lauf geht unverändert weiter: %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>The work could not be recovered.</source>
      <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>This map cannot be run.</source>
      <translation>Diese Karte kann nicht ausgeführt werden.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/rules_editor.cpp" />
      <source>Find a rule</source>
      <translation>Regel suchen</translation>
    </message>
    <message>
      <location filename="../widgets/setup/rules_editor.cpp" />
      <source>Not changed: %1.</source>
      <translation>Nicht geändert: %1.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/rules_model.cpp" />
      <source>%1
By default %2.</source>
      <translation>%1
Standardmäßig %2.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/rules_model.cpp" />
      <source>%1
From %2 to %3; by default %4.</source>
      <translation>%1
Von %2 bis %3; standardmäßig %4.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>Unbudgeted path searches</source>
      <translation>Pfadsuchen ohne Budget</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>Search every path at once, on the simulation's thread.
The frame-time chart then shows the stutter that the workers remove.</source>
      <translation>Jeden Pfad sofort im Thread der Simulation suchen.
Das Diagramm der Frame-Zeit zeigt dann das Ruckeln, das die Worker beseitigen.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>These settings are for the map. The run on show has its own.</source>
      <translation>Diese Einstellungen gelten für die Karte. Der gezeigte Lauf hat seine eigenen.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>%1 tree</source>
      <translation>Baum %1</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>%1 bots</source>
      <translation>Bots %1</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>%1, as edited</source>
      <translation>%1, bearbeitet</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>Behavior trees (*.xml *.btproj);;All files (*)</source>
      <translation>Verhaltensbäume (*.xml *.btproj);;Alle Dateien (*)</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/avert_menu.cpp" />
      <source>What would have prevented this?</source>
      <translation>Was hätte das verhindert?</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/avert_menu.cpp" />
      <source>Open this branch</source>
      <translation>Diesen Zweig öffnen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart.cpp" />
      <source>%1 Hz budget, %2 ms</source>
      <translation>Budget bei %1 Hz, %2 ms</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart.cpp" />
      <source>↑ %1; the peak takes %2%</source>
      <translation>↑ %1; die Spitze braucht %2 %</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart.cpp" />
      <source>Time (minutes:seconds)</source>
      <translation>Zeit (Minuten:Sekunden)</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart_data.cpp" />
      <source>%1 (ms)</source>
      <translation>%1 (ms)</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart_data.cpp" />
      <source>other</source>
      <translation>anderer Lauf</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart_data.cpp" />
      <source>%1, other</source>
      <translation>%1, anderer Lauf</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Tick %1: %2</source>
      <translation>Tick %1: %2</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Event</source>
      <translation>Ereignis</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Kind of event</source>
      <translation>Art des Ereignisses</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>All but routine</source>
      <translation>Alle außer Routine</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>All</source>
      <translation>Alle</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Bookmarks, changes</source>
      <translation>Lesezeichen, Änderungen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>In a run this large, the list has the selected agent's events and those that concern all.</source>
      <translation>In einem so großen Lauf enthält die Liste die Ereignisse des gewählten Agenten und solche, die alle betreffen.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Nothing so far. Play the run, or change the filter.</source>
      <translation>Bisher nichts. Spielen Sie den Lauf ab oder ändern Sie den Filter.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Such as: %1</source>
      <translation>Etwa: %1</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Type a condition above and add it, or select a node of the tree and press F9. Playing then pauses at the tick where it begins to hold.</source>
      <translation>Geben Sie oben eine Bedingung ein und fügen Sie sie hinzu, oder wählen Sie einen Knoten des Baums und drücken Sie F9. Die Wiedergabe pausiert dann bei dem Tick, ab dem die Bedingung gilt.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Key</source>
      <translation>Schlüssel</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Condition</source>
      <translation>Bedingung</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Whose</source>
      <translation>Für wen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Any agent</source>
      <translation>Beliebiger Agent</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>The selected agent</source>
      <translation>Ausgewählter Agent</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Breakpoints</source>
      <translation>Haltepunkte</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Insert a node's result, an event or a key</source>
      <translation>Knotenergebnis, Ereignis oder Schlüssel einfügen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Pause when the condition holds</source>
      <translation>Pausieren, wenn die Bedingung gilt</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Remove the breakpoint</source>
      <translation>Haltepunkt entfernen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Matches</source>
      <translation>Treffer</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>&amp;Find in the run…</source>
      <translation>Im Lauf &amp;finden…</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Previous match</source>
      <translation>Voriger Treffer</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Next match</source>
      <translation>Nächster Treffer</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Pause when the selected node starts</source>
      <translation>Pausieren, wenn der ausgewählte Knoten startet</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Select a node of the tree first.</source>
      <translation>Wählen Sie zuerst einen Knoten des Baums aus.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>The selected node</source>
      <translation>Der ausgewählte Knoten</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 starts</source>
      <translation>%1 startet</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 succeeds</source>
      <translation>%1 hat Erfolg</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 fails</source>
      <translation>%1 schlägt fehl</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 is halted</source>
      <translation>%1 wird abgebrochen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>The run cannot be searched: %1</source>
      <translation>Der Lauf kann nicht durchsucht werden: %1</translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%Ln match(es)</source>
      <translation>
        <numerusform>%Ln Treffer</numerusform>
        <numerusform>%Ln Treffer</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Matches: %L1, up to tick %2, where the search gave up.</source>
      <translation>Treffer: %L1, bis Tick %2, wo die Suche aufgab.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Searching… %1%</source>
      <translation>Suche läuft… %1 %</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Matches are listed here, and marked on the timeline.</source>
      <translation>Treffer werden hier aufgelistet und in der Zeitleiste markiert.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>The game has not logged this yet: %1</source>
      <translation>Das Spiel hat dies noch nicht protokolliert: %1</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/lanes.cpp" />
      <source>%1, ticks %2 to %3</source>
      <translation>%1, Ticks %2 bis %3</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/lanes.cpp" />
      <source>Matches of the search</source>
      <translation>Treffer der Suche</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/marks.cpp" />
      <source>Changed: %1</source>
      <translation>Geändert: %1</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/marks.cpp" />
      <source>Ticks %1 to %2 are missing</source>
      <translation>Die Ticks %1 bis %2 fehlen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/match_model.cpp" />
      <source>Ticks %1 to %2</source>
      <translation>Ticks %1 bis %2</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/match_model.cpp" />
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/match_model.cpp" />
      <source>Begins</source>
      <translation>Beginnt</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/match_model.cpp" />
      <source>Lasts</source>
      <translation>Dauert</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Min</source>
      <translation>Min</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Mean</source>
      <translation>Mittel</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>99%</source>
      <translation>99 %</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Max</source>
      <translation>Max</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Statistics of the range</source>
      <translation>Statistik des Bereichs</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Select no range</source>
      <translation>Bereichsauswahl aufheben</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Ticks %1 to %2, %3 s</source>
      <translation>Ticks %1 bis %2, %3 s</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>Scores of the options</source>
      <translation>Scores der Optionen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>The agent's team, up to %1 of it</source>
      <translation>Team des Agenten, bis zu %1 davon</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>The agent's whole team</source>
      <translation>Ganzes Team des Agenten</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>Keep %1 in the charts</source>
      <translation>%1 in den Diagrammen behalten</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/timeline_panel.cpp" />
      <source>Click to go there, or drag along the actions. Drag across a chart to select a range.
The wheel zooms, the right button pans, a double click shows all.
Right-click an event or a match to ask what would have prevented it.</source>
      <translation>Klicken Sie, um dorthin zu springen, oder ziehen Sie entlang der Aktionen. Ziehen über ein Diagramm wählt einen Bereich.
Das Rad zoomt, die rechte Taste verschiebt, ein Doppelklick zeigt alles.
Ein Rechtsklick auf ein Ereignis oder einen Treffer fragt, was es verhindert hätte.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/timeline_panel.cpp" />
      <source>Choose the charts</source>
      <translation>Diagramme wählen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>%1   tick %2</source>
      <translation>%1   Tick %2</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>Transport</source>
      <translation>Wiedergabe</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>Tick</source>
      <translation>Tick</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>%1×</source>
      <translation>%1×</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>Play back&amp;ward</source>
      <translation>&amp;Rückwärts abspielen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>&amp;Restart</source>
      <translation>&amp;Neu starten</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One frame &amp;back</source>
      <translation>Einen Frame &amp;zurück</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One frame &amp;forward</source>
      <translation>Einen Frame &amp;vor</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One second back</source>
      <translation>Eine Sekunde zurück</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One second forward</source>
      <translation>Eine Sekunde vor</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>To the &amp;start</source>
      <translation>Zum &amp;Anfang</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>To the &amp;end</source>
      <translation>Zum &amp;Ende</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>&amp;Pause</source>
      <translation>&amp;Pause</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>&amp;Play</source>
      <translation>Abs&amp;pielen</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>Paused at tick %1 by %2: %3</source>
      <translation>Bei Tick %1 pausiert durch %2: %3</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>There is no later match.</source>
      <translation>Es gibt keinen späteren Treffer.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>There is no earlier match.</source>
      <translation>Es gibt keinen früheren Treffer.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>Match %L1 of %L2</source>
      <translation>Treffer %L1 von %L2</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Back</source>
      <translation>Zurück</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>One second</source>
      <translation>Eine Sekunde</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Open mocks…</source>
      <translation>Mocks öffnen…</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Save mocks…</source>
      <translation>Mocks speichern…</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Results of the leaves</source>
      <translation>Ergebnisse der Blätter</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Dry run of %1</source>
      <translation>Probelauf von %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>The tree has errors, so it cannot be run.</source>
      <translation>Der Baum hat Fehler und kann daher nicht ausgeführt werden.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Not started</source>
      <translation>Nicht gestartet</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Tick %1, the tree: %2</source>
      <translation>Tick %1, der Baum: %2</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Choose what the leaves return and what the keys hold, and press Tick. Then click any node to ask why it is not running.</source>
      <translation>Wählen Sie, was die Blätter zurückgeben und was die Schlüssel enthalten, und drücken Sie Tick. Klicken Sie dann auf einen Knoten, um zu fragen, warum er nicht läuft.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Open mocks</source>
      <translation>Mocks öffnen</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Mocks (*.json)</source>
      <translation>Mocks (*.json)</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>The mocks could not be opened.</source>
      <translation>Die Mocks konnten nicht geöffnet werden.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Save mocks</source>
      <translation>Mocks speichern</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Mocks</source>
      <translation>Mocks</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>What %1 (%2) returns from the next tick on</source>
      <translation>Was %1 (%2) ab dem nächsten Tick zurückgibt</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>In the next tick</source>
      <translation>Im nächsten Tick</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Succeeds</source>
      <translation>Erfolg</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Fails</source>
      <translation>Fehlschlag</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Runs</source>
      <comment>verb</comment>
      <translation>Läuft</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Give %1 a number, a text, true or false for the next tick</source>
      <translation>Geben Sie %1 für den nächsten Tick eine Zahl, einen Text, true oder false</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>as it is</source>
      <translation>unverändert</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Now</source>
      <translation>Jetzt</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Next tick</source>
      <translation>Nächster Tick</translation>
    </message>
    <message>
      <location filename="../widgets/tree/heat_map.cpp" />
      <source>Ticks %1 to %2. Nodes that never ran: %3</source>
      <translation>Ticks %1 bis %2. Nie gelaufene Knoten: %3</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>%1 (%2)
%3</source>
      <translation>%1 (%2)
%3</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Find a node</source>
      <translation>Knoten suchen</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Lay the tree out from the top down</source>
      <translation>Baum von oben nach unten anordnen</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Show scripts and ports</source>
      <translation>Skripte und Ports zeigen</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Open every node</source>
      <translation>Alle Knoten aufklappen</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Fit the whole tree; again to follow its action</source>
      <translation>Ganzen Baum einpassen; erneut, um seiner Aktion zu folgen</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>The blackboard beside the tree</source>
      <translation>Blackboard neben dem Baum</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Previous node of this tick</source>
      <translation>Voriger Knoten dieses Ticks</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Next node of this tick</source>
      <translation>Nächster Knoten dieses Ticks</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Heat map of the selected range, or of the run</source>
      <translation>Heatmap des ausgewählten Bereichs oder des Laufs</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Edit this tree</source>
      <translation>Diesen Baum bearbeiten</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>For %1 s</source>
      <translation>Für %1 s</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Withhold</source>
      <translation>Unterdrücken</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Hold back</source>
      <translation>Zurückhalten</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Force</source>
      <translation>Erzwingen</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Take the runner-up</source>
      <translation>Zweite Wahl nehmen</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>Number: ticks in which it ran</source>
      <translation>Zahl: Ticks, in denen er lief</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>Bar: succeeded, failed, running</source>
      <translation>Balken: erfolgreich, fehlgeschlagen, läuft</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>Dashed: never ran</source>
      <translation>Gestrichelt: lief nie</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>%1, tree %2, tick %3</source>
      <translation>%1, Baum %2, Tick %3</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Open a map that can be run, or a recording, to see a tree.</source>
      <translation>Öffnen Sie eine lauffähige Karte oder eine Aufzeichnung, um einen Baum zu sehen.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>This agent is not in this frame.</source>
      <translation>Dieser Agent ist nicht in diesem Frame.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>This agent has no tree. Why and States show what else it decides by.</source>
      <translation>Dieser Agent hat keinen Baum. „Warum“ und „Zustände“ zeigen, wonach er sonst entscheidet.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>No node's result is available for this tick.</source>
      <translation>Für diesen Tick ist kein Knotenergebnis verfügbar.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>It did not think in this tick. It last did at tick %1.</source>
      <translation>Er hat in diesem Tick nicht gedacht. Zuletzt tat er es in Tick %1.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Step %1 of %2: %3, %4</source>
      <translation>Schritt %1 von %2: %3, %4</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Counting…</source>
      <translation>Wird gezählt…</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>writes</source>
      <translation>schreibt</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>reads</source>
      <translation>liest</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>reads, writes</source>
      <translation>liest, schreibt</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Nodes that read %1: %2. That write it: %3</source>
      <translation>Knoten, die %1 lesen: %2. Schreibende Knoten: %3</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Click a node to ask why it is not running. Double-click to open or close it.
Right-click to hold it back or to force it.</source>
      <translation>Klicken Sie auf einen Knoten, um zu fragen, warum er nicht läuft. Ein Doppelklick öffnet oder schließt ihn.
Mit einem Rechtsklick können Sie ihn zurückhalten oder erzwingen.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>ran in %L1 ticks, succeeded in %L2, failed in %L3</source>
      <translation>lief in %L1 Ticks, erfolgreich in %L2, fehlgeschlagen in %L3</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>not ticked; a moment ago: %1</source>
      <translation>nicht getickt; eben noch: %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>%1 (%2): %3</source>
      <translation>%1 (%2): %3</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/completions.cpp" />
      <source>A state</source>
      <translation>Ein Zustand</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/completions.cpp" />
      <source>Parameter: %1</source>
      <translation>Parameter: %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/completions.cpp" />
      <source>Seconds since the start of the run.</source>
      <translation>Sekunden seit dem Beginn des Laufs.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/completions.cpp" />
      <source>Rule: %1</source>
      <translation>Regel: %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/completions.cpp" />
      <source>A key of this file</source>
      <translation>Ein Schlüssel dieser Datei</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>Enums and unknown controls</source>
      <translation>Enums und unbekannte Steuerknoten</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>Enums</source>
      <translation>Enums</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>The names that your scripts use for numbers, one a line, such as CALM = 1.</source>
      <translation>Die Namen, die Ihre Skripte für Zahlen verwenden, einer pro Zeile, etwa CALM = 1.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>What unknown controls and decorators act like</source>
      <translation>Wie sich unbekannte Steuerknoten und Dekoratoren verhalten</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>Not known</source>
      <translation>Unbekannt</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>Botscope knows all the controls and decorators of this file.</source>
      <translation>Botscope kennt alle Steuerknoten und Dekoratoren dieser Datei.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>Declare enums and controls</source>
      <translation>Enums und Steuerknoten deklarieren</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>This file has no tree. Tree ▸ Add a tree starts one.</source>
      <translation>Diese Datei hat keinen Baum. Baum ▸ Baum hinzufügen legt einen an.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>This tree is empty. Drag a node here from the palette, or press Insert.</source>
      <translation>Dieser Baum ist leer. Ziehen Sie einen Knoten aus der Palette hierher oder drücken Sie Einfg.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>%1, tree %2</source>
      <translation>%1, Baum %2</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>As the top node</source>
      <translation>Als oberster Knoten</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>Before %1</source>
      <translation>Vor %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>After %1</source>
      <translation>Nach %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>Into %1</source>
      <translation>In %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>Around %1</source>
      <translation>Um %1 herum</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>No room here</source>
      <translation>Hier ist kein Platz</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>%1 (a copy)</source>
      <translation>%1 (Kopie)</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>Unnamed</source>
      <translation>Ohne Namen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>%1 (main)</source>
      <translation>%1 (Hauptbaum)</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>%1, included from %2</source>
      <translation>%1, eingebunden aus %2</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>Problems of the tree file</source>
      <translation>Probleme der Baumdatei</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>The file's XML</source>
      <translation>XML der Datei</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Ports of the tree</source>
      <translation>Ports des Baums</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Node type</source>
      <translation>Knotentyp</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Control</source>
      <translation>Kontrollknoten</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Decorator</source>
      <translation>Decorator</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Subtree</source>
      <translation>Teilbaum</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Direction</source>
      <translation>Richtung</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Type</source>
      <translation>Typ</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Default</source>
      <translation>Standard</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Description</source>
      <translation>Beschreibung</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Add a port</source>
      <translation>Port &amp;hinzufügen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Remove the port</source>
      <translation>Port &amp;entfernen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Kind</source>
      <translation>&amp;Art</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Description</source>
      <translation>&amp;Beschreibung</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Input</source>
      <translation>Eingang</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Output</source>
      <translation>Ausgang</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Both</source>
      <translation>Beides</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Describe %1</source>
      <translation>%1 beschreiben</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Fail if</source>
      <translation>Fehlschlag, wenn</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Before it starts: if true, it fails without running.</source>
      <translation>Vor dem Start: Wenn wahr, schlägt er fehl, ohne zu laufen.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Succeed if</source>
      <translation>Erfolg, wenn</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Before it starts: if true, it succeeds without running.</source>
      <translation>Vor dem Start: Wenn wahr, hat er Erfolg, ohne zu laufen.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Skip if</source>
      <translation>Überspringen, wenn</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Before it starts: if true, it is passed over.</source>
      <translation>Vor dem Start: Wenn wahr, wird er übergangen.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Skip if, once switched on</source>
      <translation>Überspringen, wenn (nach Einschalten)</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Kept while the branch is switched off.</source>
      <translation>Bleibt erhalten, solange der Zweig ausgeschaltet ist.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Only while</source>
      <translation>Nur solange</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>In every tick: once false, it is halted and passed over.</source>
      <translation>In jedem Tick: Sobald falsch, wird er abgebrochen und übergangen.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On success</source>
      <translation>Bei Erfolg</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has succeeded.</source>
      <translation>Läuft, nachdem er Erfolg hatte.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On failure</source>
      <translation>Bei Fehlschlag</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has failed.</source>
      <translation>Läuft, nachdem er fehlgeschlagen ist.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On either</source>
      <translation>Bei beidem</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has succeeded or failed.</source>
      <translation>Läuft, nachdem er Erfolg hatte oder fehlgeschlagen ist.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On halt</source>
      <translation>Bei Abbruch</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has been interrupted.</source>
      <translation>Läuft, nachdem er unterbrochen wurde.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>output</source>
      <translation>Ausgang</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>in and out</source>
      <translation>Ein- und Ausgang</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Explanations call it this</source>
      <translation>So heißt er in Erklärungen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>This file has no tree. Its node types are in the palette.</source>
      <translation>Diese Datei hat keinen Baum. Ihre Knotentypen stehen in der Palette.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Its calls in this file are renamed with it.</source>
      <translation>Seine Aufrufe in dieser Datei werden mit umbenannt.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Select a node to change its ports.

Drag a node from the palette into the tree, or press Insert, type its name and press Enter. Drag a node to move it, with Ctrl to copy it.</source>
      <translation>Wählen Sie einen Knoten aus, um seine Ports zu ändern.

Ziehen Sie einen Knoten aus der Palette in den Baum, oder drücken Sie Einfg, tippen Sie seinen Namen und drücken Sie Eingabe. Ziehen verschiebt einen Knoten, Ziehen mit Strg kopiert ihn.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Changes the node's type</source>
      <translation>Ändert den Typ des Knotens</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Subtree %1</source>
      <translation>Teilbaum %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Change the type</source>
      <translation>Typ ändern</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Required</source>
      <translation>Erforderlich</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Rename the tree</source>
      <translation>Baum umbenennen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Type the name of another port</source>
      <translation>Namen eines weiteren Ports eingeben</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>A port's name starts with a letter, and has no spaces.</source>
      <translation>Der Name eines Ports beginnt mit einem Buchstaben und enthält keine Leerzeichen.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Share all keys with the caller</source>
      <translation>Alle Schlüssel mit dem Aufrufer teilen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Add a condition or script</source>
      <translation>Bedingung oder Skript hinzufügen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Format 3 has no scripts.</source>
      <translation>Format 3 hat keine Skripte.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Most used</source>
      <translation>Meistverwendet</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>State machines and utility</source>
      <translation>Zustandsautomaten und Utility</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Nodes of Nav2</source>
      <translation>Knoten von Nav2</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Subtrees</source>
      <translation>Teilbäume</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Controls</source>
      <translation>Kontrollknoten</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Decorators</source>
      <translation>Decorators</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Built-in leaves</source>
      <translation>Eingebaute Blätter</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Actions</source>
      <translation>Aktionen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Conditions</source>
      <translation>Bedingungen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>%1
Ports: %2</source>
      <translation>%1
Ports: %2</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Add a node (Insert)</source>
      <translation>Knoten hinzufügen (Einfg)</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Node types</source>
      <translation>Knotentypen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Put it into…</source>
      <translation>Umschließen mit…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>No node type matches.</source>
      <translation>Kein Knotentyp passt.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Drag a type into the tree, or double-click it.</source>
      <translation>Ziehen Sie einen Typ in den Baum oder doppelklicken Sie darauf.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>&amp;Add to the tree</source>
      <translation>Zum Baum &amp;hinzufügen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>&amp;Put around the selected node</source>
      <translation>&amp;Um den ausgewählten Knoten legen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>&amp;Edit its ports…</source>
      <translation>Ports &amp;bearbeiten…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Copy as XML</source>
      <translation>Als XML &amp;kopieren</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Delete, but &amp;keep its children</source>
      <translation>Löschen, aber Kinder &amp;behalten</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Switch %1 on</source>
      <translation>%1 einschalten</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Switch %1 off</source>
      <translation>%1 ausschalten</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Switch the branch o&amp;ff</source>
      <translation>Zweig aus&amp;schalten</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Extract a subtree</source>
      <translation>Teilbaum extrahieren</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Add a node…</source>
      <translation>Knoten &amp;hinzufügen…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;earlier</source>
      <translation>Nach &amp;vorn schieben</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;later</source>
      <translation>Nach h&amp;inten schieben</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Put it into a new parent…</source>
      <translation>&amp;Mit neuem Elternknoten umschließen…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>E&amp;xtract a subtree…</source>
      <translation>Teilbaum e&amp;xtrahieren…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Go to the subtree</source>
      <translation>Zum &amp;Teilbaum</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Back to the caller</source>
      <translation>&amp;Zurück zum Aufrufer</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Re&amp;name</source>
      <translation>&amp;Umbenennen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;out of its parent</source>
      <translation>&amp;Aus dem Elternknoten herausschieben</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;into the node before</source>
      <translation>In den vorigen &amp;Knoten schieben</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Add a tree</source>
      <translation>Baum hinzufügen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Duplicate the tree</source>
      <translation>Baum duplizieren</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Make %1 the main tree</source>
      <translation>%1 zum Hauptbaum machen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Delete the tree %1</source>
      <translation>Baum %1 löschen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Add a &amp;tree…</source>
      <translation>&amp;Baum hinzufügen…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Make this the &amp;main tree</source>
      <translation>Zum &amp;Hauptbaum machen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Po&amp;rts and parameters…</source>
      <translation>Po&amp;rts und Parameter…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>D&amp;uplicate this tree…</source>
      <translation>Diesen Baum &amp;duplizieren…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Delete this tree</source>
      <translation>Diesen Baum lö&amp;schen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Ne&amp;w node type…</source>
      <translation>&amp;Neuer Knotentyp…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Enums and unknown controls…</source>
      <translation>&amp;Enums und unbekannte Steuerknoten…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>The new tree's name:</source>
      <translation>Name des neuen Baums:</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_document.cpp" />
      <source>Untitled tree</source>
      <translation>Unbenannter Baum</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_document.cpp" />
      <source>%1-copy</source>
      <translation>%1-kopie</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>This tree stands in an included file. Open that file to change it.</source>
      <translation>Dieser Baum steht in einer eingebundenen Datei. Öffnen Sie diese, um ihn zu ändern.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>%1.</source>
      <translation>%1.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Change %1</source>
      <translation>%1 ändern</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Nothing was added: %1.</source>
      <translation>Nichts wurde hinzugefügt: %1.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Select a node, and a control or a decorator to put around it.</source>
      <translation>Wählen Sie einen Knoten und dazu einen Kontrollknoten oder Decorator, der ihn umschließen soll.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Move %1</source>
      <translation>%1 verschieben</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>There is no room beside its parent.</source>
      <translation>Neben seinem Elternknoten ist kein Platz.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>There is no node before it that has room for a child.</source>
      <translation>Vor ihm steht kein Knoten, der Platz für ein Kind hat.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Delete %1</source>
      <translation>%1 löschen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Take %1 out</source>
      <translation>%1 herausnehmen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>its parent has room for only one of its children</source>
      <translation>sein Elternknoten hat nur für eines seiner Kinder Platz</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Whose leaves, senses and rules the file is checked against</source>
      <translation>Gegen wessen Blätter, Sensoren und Regeln die Datei geprüft wird</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Another program</source>
      <translation>Anderes Programm</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Leaves of</source>
      <translation>Blätter von</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Open that file</source>
      <translation>Diese Datei öffnen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>This tree is included from %1, and can be changed there.</source>
      <translation>Dieser Baum ist aus %1 eingebunden und kann dort geändert werden.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>&amp;Find a node</source>
      <translation>Knoten s&amp;uchen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Show the &amp;whole tree</source>
      <translation>Ganzen &amp;Baum zeigen</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>The file's &amp;XML</source>
      <translation>&amp;XML der Datei</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/type_names.cpp" />
      <source>text</source>
      <comment>a type</comment>
      <translation>Text</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/type_names.cpp" />
      <source>number</source>
      <comment>a type</comment>
      <translation>Zahl</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/type_names.cpp" />
      <source>whole number</source>
      <translation>ganze Zahl</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/type_names.cpp" />
      <source>true or false</source>
      <translation>wahr oder falsch</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/type_names.cpp" />
      <source>point</source>
      <comment>a type</comment>
      <translation>Punkt</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>Answers</source>
      <translation>Antworten</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>In the run "%1": %2</source>
      <translation>Im Lauf "%1": %2</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>Going back…</source>
      <translation>Es wird zurückgespult…</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>Right-click a death, a lost point or a match of a search, on the timeline or in its list, and choose "What would have prevented this?"</source>
      <translation>Klicken Sie mit rechts auf einen Tod, einen verlorenen Punkt oder einen Suchtreffer, auf der Zeitleiste oder in seiner Liste, und wählen Sie "Was hätte das verhindert?"</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>This cannot be answered.</source>
      <translation>Das lässt sich nicht beantworten.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>Click an answer to see its branch beside the original.</source>
      <translation>Klicken Sie auf eine Antwort, um ihren Zweig neben dem Original zu sehen.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>Search longer</source>
      <translation>Länger suchen</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Go to the first difference</source>
      <translation>Zum ersten Unterschied</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Make a change in What if, or open a recording there, to compare two runs.</source>
      <translation>Ändern Sie etwas unter „Was wäre, wenn“ oder öffnen Sie dort eine Aufzeichnung, um zwei Läufe zu vergleichen.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Comparing…</source>
      <translation>Vergleich läuft…</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>The two worlds are alike up to tick %1. Play on to see more.</source>
      <translation>Die beiden Welten sind bis Tick %1 gleich. Spielen Sie weiter ab, um mehr zu sehen.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Up to tick %1, the two worlds are alike where both runs have ticks.</source>
      <translation>Bis Tick %1 sind die beiden Welten gleich, wo beide Läufe Ticks haben.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>They first differ at tick %1. %2</source>
      <translation>Sie unterscheiden sich erstmals bei Tick %1. %2</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>The agent decides differently from tick %1.</source>
      <translation>Der Agent entscheidet ab Tick %1 anders.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Cause: %1</source>
      <translation>Ursache: %1</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>It has no decision at this tick.</source>
      <translation>Er hat in diesem Tick keine Entscheidung.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_commands.cpp" />
      <source>Compare with a recording…</source>
      <translation>Mit Aufzeichnung vergleichen…</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_commands.cpp" />
      <source>&amp;Close the run on show</source>
      <translation>Gezeigten Lauf &amp;schließen</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_commands.cpp" />
      <source>Close the &amp;other runs</source>
      <translation>Die &amp;anderen Läufe schließen</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_commands.cpp" />
      <source>Compare with</source>
      <translation>Vergleich mit</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_commands.cpp" />
      <source>Recordings (*.botrec)</source>
      <translation>Aufzeichnungen (*.botrec)</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_list.cpp" />
      <source>Nothing</source>
      <translation>Nichts</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_menu.cpp" />
      <source>Open r&amp;uns</source>
      <translation>&amp;Offene Läufe</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_menu.cpp" />
      <source>Runs (%1)</source>
      <translation>Läufe (%1)</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source> s</source>
      <translation> s</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Run</source>
      <comment>verb</comment>
      <translation>Starten</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Set</source>
      <translation>Setzen</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Stat</source>
      <translation>Attribut</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Runner-up</source>
      <translation>Zweite Wahl</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Change</source>
      <translation>Änderung</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Duration</source>
      <translation>Dauer</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Node</source>
      <translation>Knoten</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Thing</source>
      <translation>Objekt</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Place…</source>
      <translation>Platzieren…</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Move the agent…</source>
      <translation>Agent versetzen…</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Go on</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Makes a branch without a change, which can be played past the end of a recording.</source>
      <translation>Erzeugt einen Zweig ohne Änderung, der sich über das Ende einer Aufzeichnung hinaus abspielen lässt.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>None in this game</source>
      <translation>Keine in diesem Spiel</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Open a map that can be run, or a recording.</source>
      <translation>Öffnen Sie eine lauffähige Karte oder eine Aufzeichnung.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>This run comes from another program, so it cannot be continued here.</source>
      <translation>Dieser Lauf stammt aus einem anderen Programm und kann daher hier nicht fortgesetzt werden.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>What if, after tick %1, for %2:</source>
      <translation>Was wäre, wenn – nach Tick %1, für %2:</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>The tree could not be opened.</source>
      <translation>Der Baum konnte nicht geöffnet werden.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Click where the agent should be. Esc cancels.</source>
      <translation>Klicken Sie dorthin, wo der Agent stehen soll. Esc bricht ab.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Click where it should be. Esc cancels.</source>
      <translation>Klicken Sie dorthin, wo das Objekt sein soll. Esc bricht ab.</translation>
    </message>
  </context>
</TS>
