<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
  <extra-origin>Model-translated, and not reviewed by a native speaker.</extra-origin>
  <context>
    <name>Botscope</name>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Select</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Edit c&amp;orners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Edit doors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;House</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Rectangular obstacle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Polygonal obstacle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>The world's &amp;bounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Sp&amp;awn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Domination point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Res&amp;upply point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Checkpoint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Enemy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Measure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Pa&amp;th probe</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Steering forces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>What the agent &amp;remembers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Show the &amp;whole map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Follow the agent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Grid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Zoom &amp;in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Zoom &amp;out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Type a command, and press Enter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Shortcuts in this workspace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Commands</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Command</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Menu</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Shortcut</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Undo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Redo</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Undo: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Redo: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Cu&amp;t</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Paste</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>D&amp;uplicate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Select &amp;all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Select &amp;none</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Hide</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Lock</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Sho&amp;w and unlock all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Snap to the grid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>The grid's step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>%1 m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>S&amp;ymmetry</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Give the selection its &amp;twins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Symmetry: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Through the &amp;centre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Left and right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Top and &amp;bottom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Save &amp;recording…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>E&amp;xport an image…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export &amp;world…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the world</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>%1-world</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export &amp;charts…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the charts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>%1-charts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export &amp;tree…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>%1-tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export chart &amp;data…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>The whole world</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>The world as it is shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>The charts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>The tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>The whole window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>%1-window</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Ticks %1 to %2. Drag across a chart to select others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Save numbered frames</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>PNG images</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Saving frames…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Stop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Save the recording</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Botscope recording</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the charts' data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>CSV table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Botscope map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;New random world…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;Open…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;Save map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>New &amp;empty map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>New w&amp;indow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Open sa&amp;mple</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Tutorial: find the fault</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Reco&amp;ver unsaved work…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Load a plu&amp;gin…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Save map &amp;as…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Export map for Ti&amp;led…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Open an interrupted r&amp;un</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1, %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>The world could not be generated.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Maps, trees, recordings, logs and results (%1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1 could not be imported.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Load a plugin, and so run its code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Plugins (%1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>The plugin could not be loaded.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../app/window/file_commands.cpp" />
      <source>%Ln node type(s) added to the palette</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Export the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1-export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Tiled map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Manual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Find a &amp;command…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;Shortcuts…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;Manual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>The &amp;tutorial's text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;About Botscope</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>About Botscope</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Botscope %1

A map editor and time-travel debugger for 2D game AI.

The source is under the MIT licence. This program uses QCustomPlot, and is therefore distributed under the GNU GPL, version 3 or later.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>The system's</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>%1 (model-translated)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Language</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>The language changes when Botscope is next started.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Navmesh</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Objects</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Properties</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>What if</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Agent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>List</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Problems</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Problems (%1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Events</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Find</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Why</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Findings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Timeline</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Go to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Find and pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Compare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Go to the first &amp;difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Tools</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Tools</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>P&amp;anels</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Reset the layout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>&amp;Dark theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Opening the file, or setting the run up</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>x %1   y %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>The size of the recording on disk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>%1[*] – Botscope</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/nav_commands.cpp" />
      <source>&amp;Navmesh</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/nav_commands.cpp" />
      <source>Show the search &amp;behind this path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/nav_commands.cpp" />
      <source>&amp;Remove the probe</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/nav_commands.cpp" />
      <source>Export the search for &amp;Posthoc…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/nav_commands.cpp" />
      <source>Export the search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/nav_commands.cpp" />
      <source>search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/nav_commands.cpp" />
      <source>Posthoc trace</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/recent_files.cpp" />
      <source>Open &amp;recent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/recent_files.cpp" />
      <source>&amp;Clear the list</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Draw a map, run it, rewind to the moment that a bot did something odd, and read why.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Samples</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Begin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Recent files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>New here? It takes five minutes: find out why a survivor starves with food in its pocket, and prove your fix.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>The files that you open or save are listed here. You can also drop one on the window.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Previous decision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Next decision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Previous event</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Next event</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Previous bookmark or change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Next bookmark or change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Book&amp;mark this frame…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>There is none in that direction.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Bookmark at tick %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Remove</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>&amp;Note</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>The bookmark is not in the file yet (%1). Save the recording to keep it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Behavior tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>%1 could not be opened.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>The tree could not be recovered.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Open a copy of a s&amp;hipped tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>New tree &amp;file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Recover an unsaved tree…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>&amp;Save tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Save tree &amp;as…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Export a &amp;picture of this tree…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>&amp;Node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>&amp;Load node types from a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Export the game's leaves for &amp;Groot2…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Load node types</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Behavior trees and their models (*.xml)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>No node types were loaded from %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>it has no &lt;TreeNodesModel&gt;</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Export the leaves of %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>%1-leaves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Node models</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>Give this tree to the selected agent's team, from the shown frame</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>Dry run, with mocked leaves…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>A tree that is empty cannot be run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>The run does not use this tree. F5 gives it to the selected agent's team; F6 dry-runs it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>Edits apply to the run at once. It stands at tick %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>%1 The action of %2 is %3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/workspaces.cpp" />
      <source>Edit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/workspaces.cpp" />
      <source>Navigate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/workspaces.cpp" />
      <source>Debug</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/workspaces.cpp" />
      <source>Trees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/workspaces.cpp" />
      <source>Compare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/workspaces.cpp" />
      <source>Experiment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../app/window/workspaces.cpp" />
      <source>Start page</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>line %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>line %1, column %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>byte %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>there is no such file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>cannot be read: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>cannot be written: its folder does not exist</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>cannot be written: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>this is a folder, not a file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>the file is larger than the limit of %1 MiB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>the file is empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>cannot be written: the file is read-only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/text.cpp" />
      <source>%1; did you mean "%2"?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/base/text.cpp" />
      <source>%1; the choices are %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/changes.cpp" />
      <source>%1 went from %2 to %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/changes.cpp" />
      <source>%1 (%2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/changes.cpp" />
      <source>it was done</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/changes.cpp" />
      <source>it went from %1 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the file has no &lt;BehaviorTree&gt;</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>with its subtrees expanded, a tree may be %1 nodes deep and have %2 nodes at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>with its subtrees expanded, a tree may have %1 MiB of names and ports, and %2 terms in its scripts, at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the subtree "%1" is not defined in this file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the node "%1" is not known</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs at least one child</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs exactly one child</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 cannot have children</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs at least %2 children</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 may have %2 children at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>two subtrees side by side are named "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs the port "%2"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the subtree "%1" calls itself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, needs to be %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, needs to be other than %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, needs to be below %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, needs to be at most %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, needs to be above %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, needs to be at least %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, the same as %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, other than %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, below %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, at most %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, above %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, at least %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1: %2 too high</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1: %2 too low</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1 is %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1 (%2, where %3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1, so %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>the script says true</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>the script says false</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1; or %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/condition_facts.cpp" />
      <source>%1 and %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/dry_run.cpp" />
      <source>%1 and %2 more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/dry_run.cpp" />
      <source>in tick %1, %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/dry_run.cpp" />
      <source>these leaves have no mock, so they succeed: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/dry_run.cpp" />
      <source>these keys have no mock, so they are not set: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/dry_run.cpp" />
      <source>%1 will fail: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/dry_run.cpp" />
      <source>these nodes are not known, so they run their children as a Sequence does: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/dry_run.cpp" />
      <source>the mock "%1" names no node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>No decision yet: the run has not started</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>No decision: no node ran in this tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>No decision: the agent is dead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>No action, since tick %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>%1, since tick %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>%1, since tick %2 (it interrupted %3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>%1, since tick %2 (after %3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>%1 goes on in the next tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>%1 (at tick %2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>because  %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>Passed over</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/explanation.cpp" />
      <source>Changed at tick %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>with the names of its subtrees, a key may have %1 characters at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>a tree may have %1 keys at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>"%1" is a sense or a constant, which a tree cannot change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>"%1" is no sense or rule, and no node writes it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>"%1" is changed but never created, which takes :=</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>it needs a key in braces, such as {%1}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>port "%1" of %2: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>%1 has no port "%2"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>%1 of %2 is %3, more than the number of its children</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>%1 cannot take the item "%2"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Simulated milliseconds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The key to watch.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs the child whose case matches the variable, or else the last.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>What is compared with the cases.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The value on which child %1 runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child once for each item of a list, until it fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The items, with ; between them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result when no item is left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Gets each item.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child while two values are equal.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>One value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The other.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result if they differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child again after a failure, so many times.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Attempts in all; -1 means no end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its children in turn until one fails, and resumes at the one that is running.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its children in turn until one fails, from the first in every tick.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A Sequence that waits a tick after each child that succeeds at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>An AsyncSequence that keeps its place when it fails or is halted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A Sequence that keeps its place when it fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Tries its children in turn until one succeeds, and resumes at the one that is running.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Tries its children from the first in every tick, so an earlier one interrupts a later one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A Fallback that waits a tick after each child that fails at once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs all its children until enough succeed or fail.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Successes needed; -1 means all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Failures that end it; -1 means all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs all its children to their end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Failures that make it fail; -1 means all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its second child if the first succeeds, or else the third.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>An IfThenElse that checks its first child in every tick.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its children in turn. If one fails, it runs the last to clean up, and fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Whether a halt ticks the last child once.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Exchanges success and failure.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds however its child ends.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Fails however its child ends.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child again after each success.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child again after a success, so many times.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Successes needed; -1 means no end.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Halts its child and fails when the time is up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Waits, and then runs its child.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child to its end once, and never again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Whether it is skipped afterwards, or repeats the result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child only if a script is true.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result if it is false.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The condition.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Is skipped unless a key has been written since it last looked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Waits until a key is written, and then runs its child.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs another tree of the file, with keys of its own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs for a while and does nothing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its code and succeeds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The statements.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds if its code is true.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Writes a value to a key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>What to write.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The key to write.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Clears a key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The key to clear.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds if a key has been written since it last looked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not known</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not a point such as 10;20, or a key in braces such as {enemy}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not true or false</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not a number, or a key in braces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>an operator or the end was expected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>"%1" was expected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a script may have %1 terms at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a script may be nested %1 deep at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a chain of comparisons cannot stand in the middle of another</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a name, a number or a text was expected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>this text has no closing quote</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>this number is malformed or too large</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a script may have %1 characters at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>at character %1 of "%2": %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 succeeded, but needs to fail</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 succeeded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 is running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 was skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>switched off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>halted by its %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>skipped by its %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>failed by its %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>succeeded by its %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 is not set, and only := creates a key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 cannot use the value of a port</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 cannot choose, since its condition was skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 is mocked: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 has been written</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 has not been written since %2 last looked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 ran out of time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 is still waiting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 always fails</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 always succeeds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 has had its one run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 has no item left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 has no turn left to give</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1 chose %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1; %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/step_facts.cpp" />
      <source>%1; and %2 more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>succeeded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>skipped</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>halted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>not ticked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>true</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>false</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>infinite</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>(%1, %2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>'%1'</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>a text too long to show</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>not set</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>it was not ticked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>it is running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>it ran and succeeded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>it was halted with the whole tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>it was halted with %1, which was %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>it was halted by %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>it only cleans up, and nothing before it has failed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>%1, which chose %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>it has had its turn, and %1 holds %2 now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>it has had its turn in %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>%1 holds %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>%1 failed first: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>%1 succeeded without it: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>%1 waits a tick after %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>%1 has a higher priority</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>%1 comes first and is still running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>It last ran at tick %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>It has not run so far</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/behavior/why_not.cpp" />
      <source>It has not run since tick %1, where the record of it starts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>the run broke off: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>it belongs to another experiment than %1: the map, trees, rules, seeds or number of shards differ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>it is shard %1, and so is %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>it is incomplete; run its command again to finish it. Runs missing: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>shard %1 is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>"%1" does not fit the rest of the file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>it is not a file of results, as "botscope batch -o" writes them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>it has version %1 of the format, and this program reads up to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>it is damaged: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>"%1" is not a shard such as 2/8, counted from 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>"%1" is not a range of seeds such as 1..200</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>"%1" is not a list of values such as 1,2,4 or 0..10:2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>a sweep has %1 values at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>%1 has no sides to swap</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>an experiment has %1 runs at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/resuming.cpp" />
      <source>it holds another batch that is unfinished; finish that, remove the file, or write to another</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/resuming.cpp" />
      <source>this build or its plugins simulate differently, so all runs are made again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>Too few seeds to compare %1 with %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>p &lt; %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>p = %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 is better than %2, by %3 points a run (95% interval %4 to %5; %6; %7 seeds).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>No significant difference between %1 and %2: %3 points a run (95% interval %4 to %5; %6; %7 seeds).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 (%2 to %3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>"%1" is not a requirement such as win_rate&gt;=0.7</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>there is no figure "%1"; there are %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>the requirement %1 is not met: this batch has no %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>the requirement %1 is not met: %2 is %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>"%1" has %2, but the limit is %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>"%1" needs three or more points, each written as [x, y]</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>"%1" must be above zero</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>a house may have %1 doors at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>door %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>"id" must be a whole number from 0 to %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>entry %1 of "objects"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>its id is taken, so it gets the id %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>this is not a Botscope map: "format" must be "botscope-map"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>this map has format version %1, but this Botscope reads up to version %2; use a newer one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>there is no format version %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>"bounds" is left, top, right, bottom, and must be at least %1 m wide and high</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>"rules" must be an object of names and numbers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>the rule "%1" must be a number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/botmap_reader.cpp" />
      <source>a map may have %1 objects at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/gppl.cpp" />
      <source>%1 is no usable coordinate; this is not a gppl level, or it is damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/gppl.cpp" />
      <source>%1 is no usable count; this is not a gppl level, or it is damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/gppl.cpp" />
      <source>the file is cut off: %1 entries should follow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/gppl.cpp" />
      <source>the file is cut off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/gppl.cpp" />
      <source>a world of %1 by %2 is too small; this is not a gppl level, or it is damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/gppl.cpp" />
      <source>a house's size must be above zero</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/gppl.cpp" />
      <source>a house may have %1 walls at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/gppl.cpp" />
      <source>what follows the last house is ignored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>values may be nested %1 deep at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>an object may have %1 keys at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>the file is cut off: it ends in the middle of its JSON</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>this is not valid JSON: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>an object in braces was expected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>"%1" is missing; is "%2" a misspelling of it?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>"%1" is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>"%1" must be a number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>"%1" must be a text in quotes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>"%1" must be a list of %2 numbers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>"%1" must be a list in square brackets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.cpp" />
      <source>the key "%1" is not known; did you mean "%2"?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/json.h" />
      <source>"%1" cannot be "%2"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/map_file.cpp" />
      <source>only a Tiled map has layers to choose from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/map_file.cpp" />
      <source>maps are written as .botmap files; choose a name that ends so</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/mocks_json.cpp" />
      <source>leaf "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/mocks_json.cpp" />
      <source>it needs a text with one letter for each tick, S, F or R, such as "RRS"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/mocks_json.cpp" />
      <source>value %1 must be a number, a text, true, false or null</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/mocks_json.cpp" />
      <source>key "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/mocks_json.cpp" />
      <source>"%1" must be an object, with an entry for each name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/mocks_json.cpp" />
      <source>mocks are an object with "leaves", "blackboard" or both</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>the file is cut off before the line "map"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>this is not a Moving AI grid: "type", "height", "width" or "map" was expected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>the %1 must be a whole number from 1 to %2, not %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>"width" and "height" must come before "map"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>the file is cut off: it has %1 of its %2 rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>a cell must be one of . G S @ O T W</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>this row has %1 cells, but the width is %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>there are more rows than the height of %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>with cells of %1 m, the map's sides would not be from %2 to %3 m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>this is not a Moving AI scenario: it must start with "version 1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>a row needs %1 columns, but this has %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/moving_ai.cpp" />
      <source>"%1" is not the number of a cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/area.cpp" />
      <source>a shape crosses or touches itself, and was mended</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/area.cpp" />
      <source>a shape was left out, since it has no area or is too tangled to mend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/area.cpp" />
      <source>a map may have %1 shapes and %2 points at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/area.cpp" />
      <source>its offset is more than %1 tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/area.cpp" />
      <source>the tiles are spread over %1 by %2 cells, which is more than the limit of %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/area.cpp" />
      <source>%1 more shapes were mended or left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/area.cpp" />
      <source>the walkable shapes cross each other too often</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/conversion.cpp" />
      <source>it reaches farther than %1 m from the origin</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/conversion.cpp" />
      <source>shapes and markers outside the map were left out: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/conversion.cpp" />
      <source>nothing is solid, so the map has no obstacle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/conversion.cpp" />
      <source>the whole map would be solid; choose other layers as the solid ones</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/conversion.cpp" />
      <source>each of the %1 layers needs a role</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/conversion.cpp" />
      <source>at another scale than it was exported with, the map's houses become obstacles and its rules are lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/conversion.cpp" />
      <source>with tiles of %1 m, the map's sides would not be from %2 to %3 m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/document.cpp" />
      <source>layer "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/document.cpp" />
      <source>layer "%1", object %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/element.cpp" />
      <source>this is not a file of Tiled's: it is neither XML nor a JSON object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/element.cpp" />
      <source>an object in braces was expected, not %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/element.cpp" />
      <source>"%1" must be a number within ±%2, not "%3"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/element.cpp" />
      <source>"%1" must be a whole number from %2 to %3, not "%4"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/element.cpp" />
      <source>"%1" is not a point such as 10.5,20</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 of its %2 objects</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 of its %2 tiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 are solid by a name, a class, a property or a shape</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 have the property %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 are of the class %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 are named %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 have collision shapes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>it is empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>it has only markers, points and texts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 suggests that it is not solid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>it covers the whole map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 suggests that it is solid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>it seems to be where one can walk, but other layers say what is solid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>nothing in it says that it is solid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 suggests that it is where one can walk</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>it holds plain shapes, which are usually drawn for collisions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>%1 suggests something in the way, and no layer says more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/guessing.cpp" />
      <source>it seems to be the picture of what other layers make solid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/layer_choice.cpp" />
      <source>it has no layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/layer_choice.cpp" />
      <source>its layers are %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/layer_choice.cpp" />
      <source>there is no layer "%1"; did you mean "%2"?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/layer_choice.cpp" />
      <source>there is no layer "%1"; %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/layer_choice.cpp" />
      <source>guessed to be solid: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/layer_choice.cpp" />
      <source>guessed to be solid where marked: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/layer_choice.cpp" />
      <source>guessed to be walkable, and all else solid: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/layer_choice.cpp" />
      <source>guessed not to be solid: %1; choose otherwise with import --solid LAYER</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/map_reader.cpp" />
      <source>the encoding "%1" is not known; the choices are csv, base64</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/map_reader.cpp" />
      <source>this is a Tiled %1, not a map; open the map that uses it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/map_reader.cpp" />
      <source>this is not a Tiled map: it has no layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/map_reader.cpp" />
      <source>this map is %1, and only orthogonal maps can be imported</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/map_reader.cpp" />
      <source>a map may have %1 layers at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/map_reader.cpp" />
      <source>groups may be nested %1 deep at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/map_reader.cpp" />
      <source>its type "%1" is not known, so it was left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/map_reader.cpp" />
      <source>with these %1 by %2 cells, the layers have more than the limit of %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/object_reader.cpp" />
      <source>tile %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/object_reader.cpp" />
      <source>the tileset "%1" is missing, so its tiles have no properties or shapes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/object_reader.cpp" />
      <source>this is used as a tileset, but is not one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/object_reader.cpp" />
      <source>the template "%1" is part of a loop of templates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/object_reader.cpp" />
      <source>the template "%1" is missing, so its objects have only what the map says</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/object_reader.cpp" />
      <source>this is used as a template, but holds no object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/reimport.cpp" />
      <source>the property "%1" cannot be read, so houses and rules are lost: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/reimport.cpp" />
      <source>its walls were changed in Tiled, so they become obstacles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/survey.cpp" />
      <source>its property "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/survey.cpp" />
      <source>its class "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/survey.cpp" />
      <source>its name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/survey.cpp" />
      <source>its group "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/tile_data.cpp" />
      <source>the data has more than the %1 cells that its width and height call for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/tile_data.cpp" />
      <source>the data is not base64 at its character %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/tile_data.cpp" />
      <source>the compressed data is damaged or cut off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/tile_data.cpp" />
      <source>the data has %1 cells, but its width and height call for %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/tile_data.cpp" />
      <source>cell %1 has "%2", which is not the number of a tile</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/tile_data.cpp" />
      <source>the compression "%1" is not known; the choices are zlib, gzip, zstd</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/xml_layout.cpp" />
      <source>elements may be nested %1 deep at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/xml_layout.cpp" />
      <source>an element may have %1 attributes at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/xml_layout.cpp" />
      <source>the file is cut off: it ends in the middle of its XML</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tiled/xml_layout.cpp" />
      <source>this is not valid XML: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_catalog.cpp" />
      <source>A tree of this file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_catalog.cpp" />
      <source>A tree of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_catalog.cpp" />
      <source>The file uses it, but no model describes it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_edits.cpp" />
      <source>a tree needs a name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_edits.cpp" />
      <source>there is a tree "%1" already</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_edits.cpp" />
      <source>"%1" cannot be the name of a node type or a port</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_edits.cpp" />
      <source>there is a node type "%1" already</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_edits.cpp" />
      <source>two ports have the name "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_edits.cpp" />
      <source>add a tree first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_edits.cpp" />
      <source>%1 has no room for the children of this node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_markup.cpp" />
      <source>a tree may be %1 nodes deep at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_markup.cpp" />
      <source>the attribute "%1" is given twice</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_markup.cpp" />
      <source>the file ends inside a tag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_markup.cpp" />
      <source>&lt;%1&gt; of line %2 is never closed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_markup.cpp" />
      <source>&lt;%1&gt; of line %2 is still open at &lt;%3&gt;</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_markup.cpp" />
      <source>it holds a zero byte</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_markup.cpp" />
      <source>there is a second outermost element</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_models.cpp" />
      <source>One of: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_text.cpp" />
      <source>a tree file may have %1 MiB at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_text.cpp" />
      <source>there is no such node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_text.cpp" />
      <source>"%1" cannot be a name here: start with a letter, and go on with letters, digits, _ and -</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_text.cpp" />
      <source>a node cannot be moved into itself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_text.cpp" />
      <source>it is too long</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_text.cpp" />
      <source>this is not the XML of a node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_text.cpp" />
      <source>its UTF-16 is damaged, so saving it would lose something</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_text.cpp" />
      <source>the name of a node type or a port has a letter that Windows-1252, the file's encoding, lacks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_xml.cpp" />
      <source>the included file "%1" is not read: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_xml.cpp" />
      <source>it lies in the ROS package "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_xml.cpp" />
      <source>"%1" includes itself: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_xml.cpp" />
      <source>includes may be %1 deep, and %2 files of %3 MiB in all, at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_xml.cpp" />
      <source>the tree "%1" needs exactly one node at its top</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_xml.cpp" />
      <source>this tree replaces an earlier one with the ID "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_xml.cpp" />
      <source>&lt;%1&gt; needs an ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_xml.cpp" />
      <source>main_tree_to_execute names "%1", but no tree has that ID</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_xml.cpp" />
      <source>main_tree_to_execute is missing, so the first tree, "%1", is taken</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/formats/tree_xml.cpp" />
      <source>this is not a behavior tree: its outermost element must be &lt;root&gt;</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/catalog.cpp" />
      <source>there is no game "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/catalog.cpp" />
      <source>"%1" is no file and no shipped tree of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination.cpp" />
      <source>Health</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination.cpp" />
      <source>Ammunition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination.cpp" />
      <source>Accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination.cpp" />
      <source>Score</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination.cpp" />
      <source>Points owned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination.cpp" />
      <source>Domination</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>Its health.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>Its rounds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>Its chance to hit its target, from 0 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>Where it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>Where the nearest enemy in sight is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>How far that enemy is; infinite if there is none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>Its number within its team, from 0.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>Where its spawn is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>How many points its team owns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>How many points its team does not own.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>Domination has no items, and no enemies but the other team; move a bot instead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>a bot dies only by a shot, so its health must be above 0</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Full health.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A full load of ammunition.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Between two shots.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Until a killed bot returns at its spawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>How far a bot sees, all round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A bot this near a point captures it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A bot of the other team this near prevents that.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>So does a bot of the owning team this near.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Score for each point owned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Ammunition refills this near a resupply point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Aim improves below this share of top speed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Up to here accuracy can reach 1; beyond, it falls with the root of the distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>The time constant with which accuracy approaches its best.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Share of accuracy left after firing, or being shot at and missed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Damage that each successful roll of a shot adds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A shot's rolls stop at this damage.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>The shipped trees attack an enemy this near.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>The rookie tree fires above this accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Rookies share out this many points nearest their spawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Width of a generated map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Height of a generated map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Blocks on a generated map of that size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Domination points placed on a map of that size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Resupply points placed on a map of that size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Heads for where the nearest enemy in sight will be.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Metres from the enemy at which it succeeds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Brakes and aims in this tick. It keeps its target while that is in sight, else takes the nearest enemy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>It succeeds above this accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>If given, it aims at the enemy in sight that is nearest to this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>no enemy is in sight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Fires a round at the enemy that the bot aims at in this tick.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it has no ammunition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it is not aiming</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>waiting for the gun</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Walks towards a point without pathfinding, picking waypoints by sight and distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Where to.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Metres from the target at which it succeeds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/intervening.cpp" />
      <source>an agent of this size fits nowhere on the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/intervening.cpp" />
      <source>%1 is from 0 to %2, not %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/intervening.cpp" />
      <source>there is no stat "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/intervening.cpp" />
      <source>there is no kind "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/intervening.cpp" />
      <source>(%1, %2) lies outside the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/intervening.cpp" />
      <source>its tree uses %1 from the plugin "%2"; load that to continue the run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/intervening.cpp" />
      <source>it is a recording of "%1", which Botscope cannot simulate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/intervening.cpp" />
      <source>its map or its teams do not suit %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/setup.cpp" />
      <source>what the map lacks is placed from the seed: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/setup.cpp" />
      <source>a team in %1 has from 1 to %2 bots, not %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/setup.cpp" />
      <source>the map's rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/setup.cpp" />
      <source>a generated map is from %1 to %2 m wide, not %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/labels.h" />
      <source>medkit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/labels.h" />
      <source>food</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/labels.h" />
      <source>pistol</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/labels.h" />
      <source>garbage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/labels.h" />
      <source>normal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/labels.h" />
      <source>runner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/labels.h" />
      <source>heavy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Which kind; of several, the one with the least in it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>it carries no %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Picks up a known item within reach, and so learns its kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Takes the item nearest to this; by default to the agent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>the inventory is full</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>no item is within reach</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Eats food or applies a medkit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Destroys a carried item.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Leaves a carried item on the ground, and remembers it with its kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Fires a round the way that the agent faces.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>waiting for the pistol</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Sprints in this tick. Put it before a move, in a ReactiveSequence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>it has no stamina left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Dodges an enemy. Runs until it reaches the point that it chose.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Where the enemy is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>How far to dodge, as a share of the sight range.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Goes into a known house that is worth searching, and visits its four corners.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Takes the house nearest to this; by default to the agent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>on the way to the house</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>it knows of no house worth searching</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Walks to the part of the world that it has not visited for longest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Its energy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Its stamina.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The rounds in all its pistols.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>A point behind its back, to turn round to.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Seconds since it was bitten; infinite if never.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Where the nearest enemy in view is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>'normal', 'runner' or 'heavy'.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many enemies it sees.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How far the nearest unidentified item in view is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How far the nearest known house worth searching is; 0 inside it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Where the active checkpoint is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How far it is.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How much food it carries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The energy in the smallest of it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many medkits it carries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The health in the smallest of them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many loaded pistols it carries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many empty pistols it carries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How much garbage it carries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many items it carries beyond what it aims to.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many inventory slots are empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival.cpp" />
      <source>Energy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival.cpp" />
      <source>Stamina</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival.cpp" />
      <source>Survival</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_game.cpp" />
      <source>the survivor carries no pistol at this tick; place one beside it instead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Side of a generated world.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Houses in a generated world of that size.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Shortest side of a generated house.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Longest side of a generated house.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Thickness of a generated house's walls.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Narrowest generated door.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Widest generated door.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Checkpoints placed on a map that has none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How near counts as reaching a checkpoint.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Score for reaching a checkpoint.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Score for picking an item up for the first time.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Score for killing an enemy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>A run ends here even if the agent lives.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Full energy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Full stamina.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Sprinting multiplies the speed by this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Stamina that sprinting takes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Stamina that walking restores.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Inventory slots.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far the agent reaches for an item.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Whole width of the cone of sight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far the agent sees.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Energy lost.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Health lost while energy is zero.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>From a house's outer faces to the corners searched.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Until a searched house is worth searching again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Evade widens the enemy's bearing by this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>The shipped trees fire when aimed this well.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Health that starts an emergency search.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Energy that starts an emergency search.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Food that the agent aims to carry.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Medkits that the agent aims to carry.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Pistols that the agent aims to carry.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Items placed on a map that has none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Until a used or destroyed item is replaced.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of medkits among items of no given kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of food among them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of pistols among them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of garbage among them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Least health in a medkit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Most health in a medkit.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Least energy in food.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Most energy in food.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Fewest rounds in a pistol.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Most rounds in a pistol.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far a shot carries.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Enemies at the start, on a map that has none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Between new enemies; 0 for none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Their number stops growing here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of normal ones among enemies of no given kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of runners among them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of heavy ones among them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Speed of a normal enemy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Speed of a runner.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Speed of a heavy enemy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Hits that kill a normal enemy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Hits that kill a runner.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Hits that kill a heavy enemy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Radius of an enemy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far an enemy sees, all round.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How long it chases after losing sight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Share of its speed at which it wanders.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Until a killed enemy returns, out of sight.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Health that a bite takes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Between two bites. The enemy stands still for it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>The gap that a bite reaches across.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it is inside a wall or too close to one; a run uses the nearest free point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be reached from %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be reached</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>the door on the side "%1" is %2 m wide, too narrow for an agent of radius %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>the door on the side "%1" is too narrow for the navmesh's cells; widen it to %2 m, or lower smallest_cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>the map has no free space for an agent of radius %1; remove obstacles or enlarge it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be entered: it has no door</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be entered: its doors are blocked or too narrow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>the tree has no node with the UID %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>%1 is no status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>time runs backward, from %1 to %2 s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>%1 s is later than a recording can last</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>its tree cannot be read: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>two copies of a subtree differ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>Seconds in this action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>it does not start with %1, as the logs of BehaviorTree.CPP 4 do</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>its tree is said to be larger than %1 MiB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>it is cut off before its first record</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/json_log_reader.cpp" />
      <source>time runs backward, from tick %1 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/json_log_reader.cpp" />
      <source>"%1" is no key of a log, and is left out; a game's own go into "values"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/json_log_reader.cpp" />
      <source>there are too many different keys, labels or long texts; further ones are left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>"agents" must be a whole number from 1 to %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>a log starts with a header such as %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>it is in UTF-16; a log must be in UTF-8</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>a line may have %1 MiB at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>it has been started afresh; open it again to see the new run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>its last entry is cut off, and is left out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>it holds no tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_line.cpp" />
      <source>it is not UTF-8</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_line.cpp" />
      <source>it is not one JSON object</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_line.cpp" />
      <source>"%1" cannot be %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_line.cpp" />
      <source>it has no "tick"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>the tree has no node %1; they are numbered from 0 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>several nodes are called "%1"; give its number, or more of its path, as in "%2"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>there is no node "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>"decision" names a node that the tree lacks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>a tick may have %1 events, and as many results of one agent's nodes, at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>the id of a thing comes after those of the agents, from %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>there is no agent %1; say in the header that there are more than %2, with "agents"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>house</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>obstacle</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>domination point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>resupply point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>spawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>checkpoint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>enemy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>%1 %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>%1 %2 "%3"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>walls %1 thick leave no room inside; enlarge the house</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>a door on the side "%1" reaches past the corner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>a polygon needs three points at least</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>the polygon has no area</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>the polygon crosses itself</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>a hole lies outside the polygon or inside another hole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>it lies outside the map's bounds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/nav/occupancy.cpp" />
      <source>the agent's radius must be zero or more, not %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/nav/occupancy.cpp" />
      <source>the smallest cell must be above zero, not %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/nav/occupancy.cpp" />
      <source>a smallest cell of %1 m cuts this map into %2 by %3 cells, but the limit is %4 along a side and %5 in all; use larger cells</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>the start is inside a wall or too close to one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>the goal is inside a wall or too close to one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>no opening wide enough leads to the goal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>the map has no free space</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>"%1" is not an IPv4 address, nor the name of a host that has one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>port %1 is in use; choose another, or 0 for any</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>cannot listen on %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>cannot open a socket: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/host.cpp" />
      <source>a join code has at most %1 bytes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/host.cpp" />
      <source>the map and the trees are larger than the %1 MiB that a spectator takes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>"%1" is not an address such as %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 has closed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 speaks version %2 of the protocol, and this program version %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the join code for %1 is wrong or missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 has as many spectators as it takes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 could not read what this program sent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the connection to %1 was lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>it sent a message that is neither a scene nor a snapshot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>its map is damaged, or larger than %1 MiB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>snapshot %1 is malformed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>the decisions in snapshot %1 are malformed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Header</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>What changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Positions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Headings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Health, ammo, aim</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Life, owners</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Decisions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/net/spectator.cpp" />
      <source>no host answers at %1; check the address, and that the host binds to one that this machine can reach</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/plugins/plugin_call.cpp" />
      <source>the plugin threw an exception</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/plugins/plugin_call.cpp" />
      <source>the plugin returned no status</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>it cannot be loaded: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>the leaf "%1" needs a function, and a name of letters and digits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>the leaf %1 may have %2 ports, %3 notes and %4 numbers of state at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>the leaf %1 cannot have this port: "%2"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>it is no Botscope plugin: it lacks the symbol botscopePlugin, which BOTSCOPE_PLUGIN defines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>it was built for version %1 of the plugin interface, and this program has version %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>there is a node called %1 already</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/branch.cpp" />
      <source>the recording was made by a build that simulates differently, and cannot be continued: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/branch.cpp" />
      <source>the recording does not hold the simulation's state for tick %1, so it cannot be continued from there</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/branch.cpp" />
      <source>its keyframes do not fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/branch.cpp" />
      <source>here the run ends at tick %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/branch.cpp" />
      <source>the recording was made by a build that simulates differently: this one departs from it at tick %1, so the branch differs even without a change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/branch.cpp" />
      <source>the run has ended at tick %1; go back to make a change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/branch.cpp" />
      <source>the original's change after tick %1 is not repeated: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>this part of the recording is damaged</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>this is not a Botscope recording</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>the file is cut off inside its header</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>this recording has format version %1, but this Botscope reads up to version %2; use a newer one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>the file has changed since it was opened</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>a chunk of the recording would exceed the limit of %1 MiB</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/condition.cpp" />
      <source>there is no question "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/condition.cpp" />
      <source>the bracket or the quotes after "%1" are not closed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/condition.cpp" />
      <source>there is no event "%1"; there are %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/condition.cpp" />
      <source>there is no key "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/condition.cpp" />
      <source>a condition changes nothing; compare with ==</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>%1: %2 against %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>position</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>share of health</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>share of ammunition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>heading</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>aim</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>%1 is in another state</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>%1 carries other things</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>they are of different games</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>two versions of the tree %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>the maps differ</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>agents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>one has more enemies or items than the other</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>a thing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/difference.cpp" />
      <source>an event differs: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>Stuck</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>Dithering</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>Failing path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>Unused item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>Never runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>Frame spike</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>%1 dies with something that could have helped: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>Tick %1 takes %2 ms, more than a frame at 60 Hz</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>%1 gets nowhere for %2 s in %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>%1 stands for %2 s, and its tree finds no action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>%1 switches between %2 and %3, %4 times in %5 s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>%1 finds no path in %2, %3 times in %4 s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/findings.cpp" />
      <source>%1 never runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>its map and trees cannot be read: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the recording is damaged, and none of its frames can be read</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the file is cut off before its first frame</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the recording is cut short; it is whole up to tick %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the recording is damaged here: ticks %1 to %2 are lost</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the recording is damaged here, near tick %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>there is no tick %1; the recording runs from %2 to %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>tick %1 lies in a damaged part of the recording, or was not recorded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the file is cut short or still being written, so nothing can be added to it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>ticks %1 to %2 cannot be decoded</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the recording is damaged; its other parts still open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>a team has %1 agents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>it has no agents</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>ticks_per_second must be from %1 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/series.cpp" />
      <source>Frame time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/series.cpp" />
      <source>there is no series "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/series.cpp" />
      <source>there is no series "%1"; there are %2, and every key of the blackboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>an enemy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 hits %2 for %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 misses %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 misses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%2 is bitten (%1) for %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 picks up: %2 (%3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 uses: %2 (%3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 destroys: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 drops: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%2 kills: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 dies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 reaches the checkpoint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 captures a point</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 resupplies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/recording/story.cpp" />
      <source>%1 respawns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Radius of an agent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Top speed of an agent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>How hard an agent can speed up, brake and turn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>How fast an agent turns its face.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Weight of wall avoidance in the steering.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Weight of keeping apart from neighbours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Side of the navmesh's smallest cell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>1 finds paths over the classic graph, 0 over the fast one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>From a path request to its earliest answer.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Paths answered in a tick, for each 1,000 agents begun. 0 searches at once on the simulation's thread.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Senses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Paths</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Steering</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Recording</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Shot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Bite</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Pickup</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Use</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Removal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Drop</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Death</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Checkpoint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Capture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Resupply</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Respawn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/frame.cpp" />
      <source>Other</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>ticks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>deg</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>1/s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>m/s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>m/s^2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>deg/s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>there is no rule "%1"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>%2 has no rule "%1"; "botscope rules --game %2" lists them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>the rule %1 must be a whole number from %2 to %3, not %4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>the rule %1 must be from %2 to %3, not %4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>"%1" does not set a rule; write RULE=VALUE</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>the rule %1 needs a number such as 0.5, not "%2"</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>This run was watched over the network. It holds what was seen, and not the simulation's state, so it cannot be continued here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>This run comes from a log, which holds no simulation, so it cannot be continued here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>A .btlog holds only changes of status. It cannot tell what a condition read, why a leaf failed, or which nodes were skipped, and the ends of its ticks are inferred.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>Agent %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>%1 runs %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>%1 has %2 %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>%1 is moved to (%2, %3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>an enemy (%1) is placed at (%2, %3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>an item (%1) is placed at (%2, %3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>there is no agent %1; the agents are numbered 0 to %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>Red</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/scene.cpp" />
      <source>Blue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it has no target</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>waiting for a path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>no path leads there</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Its weight among the steering behaviours.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Follows a path to a point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Heads straight for a point at full speed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Heads straight for a point and slows to a stop on it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Runs straight away from a point.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>What to run from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Metres from it at which it succeeds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Turns the agent's face to a point, whichever way it moves.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Degrees off at which it succeeds.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Finds the nearest place of a kind that the agent knows of.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>The kind of place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Gets the place.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Where to measure from; by default the agent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>0 for the nearest, 1 for the second nearest, and so on.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>If above 0, the rank wraps round within this many.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it knows of no %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>%1 at %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/simulation.cpp" />
      <source>the run cannot go on with these changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/simulation.cpp" />
      <source>%1 is dead at this tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/sim/simulation.cpp" />
      <source>the keyframe is damaged, or belongs to another map, other trees or another version</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>seek</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>flee</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>arrive</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>pursue</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>evade</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>follow path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>brake</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>avoid walls</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>separation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/canvas/frame_export.cpp" />
      <source>the name of numbered frames must end in .png</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/canvas/mind_painter.cpp" />
      <source>%1: %2 m/s²</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/canvas/mind_painter.cpp" />
      <source>unknown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/canvas/mind_painter.cpp" />
      <source>searched</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/canvas/mind_painter.cpp" />
      <source>to search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/canvas/world_canvas.cpp" />
      <source>World</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/canvas/world_picture.cpp" />
      <source>%1, tick %2 (%3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source> px</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source> ×</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>Numbered frames</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>Export an image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>Save as PNGs…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>Ticks a frame</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>&amp;What</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>Wi&amp;dth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>&amp;Height</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>&amp;Texts and lines</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>&amp;Save as PNG, SVG or PDF…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>The image is on the clipboard.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/export_dialog.cpp" />
      <source>The image could not be made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>PNG image</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>SVG drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>PDF document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>Saved %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>%1 could not be saved.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>Botscope</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/image_export.cpp" />
      <source>there is not enough memory for an image of this size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/image_export.cpp" />
      <source>an image's sides are from %1 to %2 pixels, not %3 by %4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/image_export.cpp" />
      <source>the name of an image must end in .png, .svg or .pdf</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/number_edit.cpp" />
      <source>Several</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/common/number_edit.cpp" />
      <source>Not changed: “%1” is not a number from %2 to %3.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../widgets/common/qt_text.cpp" />
      <source>and %n more</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../widgets/editor/bounds_tool.cpp" />
      <source>Drag the handles around the world to resize it. Its objects stay where they are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/bounds_tool.cpp" />
      <source>Resize the world</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Doors</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Offset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Add a door</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Change a door</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Remove this door</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Remove a door</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>North</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>East</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>South</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>West</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>As before the house was turned</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>From the middle of the side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_tool.cpp" />
      <source>Click a house's wall to add a door. Drag a door to slide it, or its end to widen it; Delete removes the chosen one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/door_tool.cpp" />
      <source>%1 m wide</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/handles.cpp" />
      <source>%1 × %2 m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source> m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Named objects become spawns, items and enemies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Import %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>&amp;Import</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>A tile is</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>A Tiled map does not say what is solid. These are guesses: check them in the picture.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Layer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Holds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Role</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Why that was guessed</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>%Ln object(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>%Ln tile(s)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Ignored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>All solid</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Solid if marked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Walkable</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Marked: by a property, a collision shape, a name or a class.
Walkable: all that it does not cover is solid.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>A recording cannot be edited.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Not changed: a map is at least %L1 m wide and high, lies within %L2 m of the origin, and has at most %L3 objects and %L4 doors to a house.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Add %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Delete</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Duplicate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Mirror</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Reorder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>The clipboard holds no objects of a map.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Paste</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Rename the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Top</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Bottom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>%1 rules, saved in the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_preview.cpp" />
      <source>Preview</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_preview.cpp" />
      <source>%1 (%L2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_preview.cpp" />
      <source>%1 × %2 m: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/map_preview.cpp" />
      <source>empty</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>Density</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>New random world</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>The same choices always give the same world.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>Another seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>The game's usual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>&amp;Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>Seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>&amp;Width</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>&amp;Density</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>%1% of the usual</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_list.cpp" />
      <source>Find by kind or name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Hidden in the editor; a run still has it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Shown</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Locked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Not locked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Team</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>None: the survivor</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Kind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Drawn from the seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Centre x</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Centre y</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Height</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Rotation</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>°</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Wall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Medkit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Food</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Pistol</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Garbage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Normal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Runner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Heavy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Drag out a house, or click for one of the usual size. Ctrl inverts snapping; Esc cancels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Drag out an obstacle, or click for one of the usual size. Ctrl inverts snapping; Esc cancels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Click the corners of an obstacle. Enter finishes, Backspace removes the last, Esc cancels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Click to place: %1. The next one is like the selected one. Ctrl inverts snapping.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>Walk to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>Metres along the shortest path from each team's nearest spawn. A clearly shorter way is bold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>No problems.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>And %L1 more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>%L1 m</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>no way</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Checkpoints are visited in this order.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Order</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Set %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Select objects, on the map or in the list, to edit them here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>What is selected is locked.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>%L1 objects</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/ruler_tool.cpp" />
      <source>Drag to measure. Ctrl inverts snapping.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/ruler_tool.cpp" />
      <source>%1 m at %2°
x %3   y %4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Click an agent or an object, or drag a band. Shift-click adds, Alt-click reaches what is covered, arrows nudge. The right button pans.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Move</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Rotate</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Resize</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Nudge</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>%1°</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Click an obstacle, and drag its corners. Double-click an edge to split it; Delete removes the chosen corner.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Move a corner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Add a corner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Remove a corner</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>An obstacle keeps three corners at least.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>The experiment could not be started.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>%1, seed %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>this build or its plugins simulate differently, so this is not the run of the experiment</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>The run could not be reproduced.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>This is the experiment's run of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Such as 1,2,4 or 0..10:2, with a point before decimals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The first and the last, such as 1..100</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source> min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Two trees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>One tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The values of a rule</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The open map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>A generated one for each seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>As the game has it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Try out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Tree A</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Tree B</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Opponent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Rule</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Seeds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Longest run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>From a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The run's, as edited</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The run's: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Choose a tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Behavior trees (*.xml)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>%1, with the rules and teams of the Run panel. Each match is played from both sides.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>%1, with the rules of the Run panel.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>One run proves nothing. Choose what to try out, and press Start: each variant plays the same seeds, and this page says whether the difference is more than chance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>The results, as JSON or CSV…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>The distributions…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export the distributions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>distributions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>The heat maps…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export the heat maps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>heat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>%v of %m runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Progress</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Means, with their 95% confidence intervals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>It was stopped early. Starting the same experiment again goes on from here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Variant</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Wins, %</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Lifetime, s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Against the first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>%1, not significant</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>%L1, of which failed: %L2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export the results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Results, which open here again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Table of runs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>The stronger the colour, the more often.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>The stronger the colour, the more often. Each seed has its own map; they are laid over one another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>%1: deaths (%L2)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>%1: visits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>Heat maps</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/result_plot.cpp" />
      <source>Distributions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/result_plot.cpp" />
      <source>Lead over the opponent, in points</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/result_plot.cpp" />
      <source>%1 less %2, seed by seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/trial_model.cpp" />
      <source>Failed: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/trial_model.cpp" />
      <source>Double-click to open this run in the debugger.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/trial_model.cpp" />
      <source>Side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/experiment/trial_model.cpp" />
      <source>Length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>No agent to show.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>dead</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>not available</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>Inventory</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>%1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list.cpp" />
      <source>Click to inspect an agent; double-click to follow it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list.cpp" />
      <source>Find by name or action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list_model.cpp" />
      <source>%1%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list_model.cpp" />
      <source>Action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>It has just changed from %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>Click to mark the nodes that read and write it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>Blackboard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>%1 at %2
%3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Looking…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Play the run. Agents that are stuck or dither, paths that fail and slow frames are listed here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>The first %L1 of %L2 findings:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Nothing stands out up to tick %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Up to tick %1:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/why_panel.cpp" />
      <source>This agent's decisions are not available for this frame.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/why_panel.cpp" />
      <source>Press Space to play, or step a frame, and this panel says why the agent does what it does.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/why_view.cpp" />
      <source>(at tick %1)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/why_view.cpp" />
      <source>%1 (the last %2 of %3)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/why_view.cpp" />
      <source>Looking for when it last ran…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/why_view.cpp" />
      <source>go there</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/why_view.cpp" />
      <source>Why not %1?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/why_view.cpp" />
      <source>Go to %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/inspector/why_view.cpp" />
      <source>Because</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Square of %1 m at depth %2
Partly blocked, so it splits next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Blocked leaf of %1 m at depth %2
Inside a wall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Blocked leaf of %1 m at depth %2
Too near a wall for the agent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Free leaf of %1 m at depth %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Region %1, %3 × %4 m; portals: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Component %1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>A pocket, which the fast graph leaves out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Subdivision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Agent radius</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Smallest cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>For this view only. The run has its own among its rules.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Layers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Free leaves, by depth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Deeper leaves are shaded more strongly.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Blocked leaves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Inside a wall, or nearer to one than the radius.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Merged regions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Rectangles grown from the free leaves. Grey ones are pockets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Connected components</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>No path leads from one to another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Nodes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Those in a diamond are landmarks.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Portals in the fast graph, edges in the classic one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Figures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Portals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Edges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Depth %1 of %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Choose a layer, or press 1, to show the navmesh.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Leaves: %1
Regions: %2
Nodes: %3
Components: %4
Built in %5 ms, into %6
A gap of %7 m is always passable.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/nav_lab.cpp" />
      <source>The search behind the path of %1 at tick %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/nav_lab.cpp" />
      <source>This is the query of %1 at tick %2, but the recorded path differs: another version of Botscope found it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>f</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>g</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>h</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>From</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>The nodes that wait to be expanded, the next one first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>The priority</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>Metres from the start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>Estimated metres to the goal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>The node that it was reached from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/probe_tool.cpp" />
      <source>Drag from a start to a goal, or click each. Drag either end to move it. Backspace removes the probe.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/rival_view.cpp" />
      <source>The compared search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>S</source>
      <comment>the start of a path</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>G</source>
      <comment>the goal of a path</comment>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Goal</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Node %1, closed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Node %1, open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>f %1   g %2   h %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Reached from %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Dijkstra</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Greedy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>A*</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Landmarks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>%1 × %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Fast graph, %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Classic graph, %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>%L1 µs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Shows a second search beside the first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Graph</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Weight</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Expansions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Raw length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Smoothed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Fast</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Classic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Press N and drag across the map to probe a path, or B for the search behind an agent's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Failed: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Partial: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>The goal is in plain sight, so no search was needed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Complete. A check of this short path found a shorter way than the search's.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Complete. The raw path is dashed, the smoothed one solid.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Expansion</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>To the search's start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>One expansion back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>One expansion forward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>To the search's end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Expansions a second</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>%L1 / s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Pause the search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Play the search</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>%L1 of %L2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Go live</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>&amp;Host…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>&amp;Connect…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Any</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>This computer</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>The network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Host</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Let others watch this run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Port</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Open to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Join code</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Traffic is not encrypted, nor is the code.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Connect</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Watch another's run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Address</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Stop hosting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Disconnect</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Hosting on %1. %n spectator(s).</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Ping</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Loss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>In a snapshot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Bits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Connections</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Bits in a snapshot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>%1 ms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>%1 kbit/s of snapshots, %2 on the wire</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/viewer.cpp" />
      <source>Connecting to %1…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/viewer.cpp" />
      <source>%1. Trying again…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/viewer.cpp" />
      <source>Watching %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/viewer.cpp" />
      <source>Watching %1. The host has paused at tick %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/viewer.cpp" />
      <source>Watching %1. The run has ended at tick %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/viewer.cpp" />
      <source>%1, run %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/network/viewer.cpp" />
      <source>This is what was seen of %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Autosave is not working, so save %1 yourself.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Reloaded %1, which another program changed. Undo takes that back.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Not reloaded: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Save %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Unsaved changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Save the changes to %1?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Recover unsaved work</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Botscope ended with unsaved changes to %1, last made on %2.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Recover</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Delete them</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Later</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>The file has changed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Another program has changed %1, and you have unsaved changes to it. Reloading can be undone.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Reload</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Keep mine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/log_follower.cpp" />
      <source>Only the start of the log could be read. %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/log_follower.cpp" />
      <source>Reading %1: %2%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/log_follower.cpp" />
      <source>This is the log %1. What is added to it appears here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/map_document.cpp" />
      <source>Untitled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/map_document.cpp" />
      <source>Reload</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>This is a branch of the recording %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>This is the recording %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>This cannot be run: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>The map or the options have changed since this run began.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>The run has ended. Step back to see why.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Back to the map</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Restart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Close</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/runs.cpp" />
      <source>From tick %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/runs.cpp" />
      <source>no change</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>The run goes on unchanged: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>The run could not be recorded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>The work could not be recovered.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>The original</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>This map cannot be run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/setup/rules_editor.cpp" />
      <source>Find a rule</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/setup/rules_editor.cpp" />
      <source>Not changed: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/setup/rules_model.cpp" />
      <source>%1
From %2 to %3; by default %4.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>Unbudgeted path searches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>Search every path at once, on the simulation's thread.
The frame-time chart then shows the stutter that the workers remove.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>Game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>%1 tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>%1 bots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>%1, as edited</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>Behavior trees (*.xml);;All files (*)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/chart.cpp" />
      <source>60 Hz budget, %1 ms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/chart.cpp" />
      <source>↑ %1; the peak takes %2%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/chart.cpp" />
      <source>Time (minutes:seconds)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/chart_data.cpp" />
      <source>%1 (ms)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/chart_data.cpp" />
      <source>other</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/chart_data.cpp" />
      <source>%1, other</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Tick %1: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Event</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Kind of event</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>All but shots</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>All</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Bookmarks, changes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Only the selected agent's</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>In a run this large, the list has captures and the selected agent's events.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Nothing so far. Play the run, or change the filter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Such as: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Type a condition above and add it, or select a node of the tree and press F9. Playing then pauses at the tick where it begins to hold.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Condition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Whose</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Any agent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>The selected agent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Breakpoints</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Insert a node's result, an event or a key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Pause when the condition holds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Remove the breakpoint</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>&amp;Find in the run…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Previous match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Next match</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Pause when the selected node starts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Select a node of the tree first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>The selected node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 starts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 succeeds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 fails</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 is halted</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Key</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Searching… %1%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Matches are marked on the timeline.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Matches: %L1, up to tick %2, where the search gave up.</source>
      <translation type="unfinished" />
    </message>
    <message numerus="yes">
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%Ln match(es)</source>
      <translation type="unfinished">
        <numerusform />
        <numerusform />
      </translation>
    </message>
    <message>
      <location filename="../widgets/timeline/lanes.cpp" />
      <source>%1, ticks %2 to %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/marks.cpp" />
      <source>Changed: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/marks.cpp" />
      <source>Bookmark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Min</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Mean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>99%</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Max</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Select no range</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Ticks %1 to %2, %3 s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>The agent's team, up to %1 of it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>The agent's whole team</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>Keep %1 in the charts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/timeline_panel.cpp" />
      <source>Charts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/timeline_panel.cpp" />
      <source>Click to go there, or drag along the actions. Drag across a chart to select a range.
The wheel zooms, the right button pans, a double click shows all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/timeline_panel.cpp" />
      <source>Choose the charts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>%1   tick %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>Transport</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>Tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>Speed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>%1×</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>Play back&amp;ward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>&amp;Restart</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One frame &amp;back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One frame &amp;forward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One second back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One second forward</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>To the &amp;start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>To the &amp;end</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>&amp;Pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>&amp;Play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>Paused at tick %1 by %2: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>There is no later match.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>There is no earlier match.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>Match %L1 of %L2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>One second</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Open mocks…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Save mocks…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Results of the leaves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Dry run of %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>The tree has errors, so it cannot be run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Not started</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Tick %1, the tree: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Choose what the leaves return and what the keys hold, and press Tick. Then click any node to ask why it is not running.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Open mocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Mocks (*.json)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>The mocks could not be opened.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Save mocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Mocks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>What %1 (%2) returns from the next tick on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>In the next tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Succeeds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Fails</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Give %1 a number, a text, true or false for the next tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>as it is</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Now</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Next tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/heat_map.cpp" />
      <source>Ticks %1 to %2. Nodes that never ran: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>%1 (%2)
%3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Find a node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Lay the tree out from the top down</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Show scripts and ports</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Open every node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Fit the whole tree; again to follow its action</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>The blackboard beside the tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Previous node of this tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Next node of this tick</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Heat map of the selected range, or of the run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Edit this tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>Number: ticks in which it ran</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>Bar: succeeded, failed, running</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>Dashed: never ran</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>%1, tree %2, tick %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Open a map that can be run, or a recording, to see a tree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>No node's result is available for this tick.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Step %1 of %2: %3, %4</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Counting…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>writes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>reads</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>reads, writes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Nodes that read %1: %2. That write it: %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Click a node to ask why it is not running. Double-click to open or close it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>ran in %L1 ticks, succeeded in %L2, failed in %L3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>not ticked; a moment ago: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>%1 (%2): %3</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>%1. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>This file has no tree. Tree ▸ Add a tree starts one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>This tree is empty. Drag a node here from the palette, or press Insert.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>%1, tree %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>As the top node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>Before %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>After %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>Into %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>Around %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>No room here</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>%1 (a copy)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>Unnamed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>%1 (main)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>%1, included from %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>Problems of the tree file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>The file's XML</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Ports of the tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Node type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Control</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Decorator</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Subtree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Direction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Default</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Description</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Add a port</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Remove the port</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Kind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Description</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Input</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Both</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Describe %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Fail if</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Before it starts: if true, it fails without running.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Succeed if</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Before it starts: if true, it succeeds without running.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Skip if</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Before it starts: if true, it is passed over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Skip if, once switched on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Kept while the branch is switched off.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Only while</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>In every tick: once false, it is halted and passed over.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On success</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has succeeded.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On failure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has failed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On either</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has succeeded or failed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On halt</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has been interrupted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>output</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>in and out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Explanations call it this</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>This file has no tree. Its node types are in the palette.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Its calls in this file are renamed with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Select a node to change its ports.

Drag a node from the palette into the tree, or press Insert, type its name and press Enter. Drag a node to move it, with Ctrl to copy it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Changes the node's type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Subtree %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Change the type</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Required</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Rename the tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Type the name of another port</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>A port's name starts with a letter, and has no spaces.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Share all keys with the caller</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Add a condition or script</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Format 3 has no scripts.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Rule: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>A key of this file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Most used</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Subtrees</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Controls</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Decorators</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Built-in leaves</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Actions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Conditions</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>%1
Ports: %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Add a node (Insert)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Node types</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Put it into…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>No node type matches.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Drag a type into the tree, or double-click it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>&amp;Add to the tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>&amp;Put around the selected node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>&amp;Edit its ports…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Copy as XML</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Delete, but &amp;keep its children</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Switch %1 on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Switch %1 off</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Switch the branch o&amp;ff</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Extract a subtree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Add a node…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;earlier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;later</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Put it into a new parent…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Re&amp;name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>E&amp;xtract a subtree…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;out of its parent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;into the node before</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Go to the subtree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Back to the caller</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Add a tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Duplicate the tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Make %1 the main tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Delete the tree %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Add a &amp;tree…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>D&amp;uplicate this tree…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Make this the &amp;main tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Po&amp;rts of this tree…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Delete this tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Ne&amp;w node type…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>The new tree's name:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_document.cpp" />
      <source>Untitled tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_document.cpp" />
      <source>%1-copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>This tree stands in an included file. Open that file to change it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>%1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Change %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Nothing was added: %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Select a node, and a control or a decorator to put around it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Move %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>There is no room beside its parent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>There is no node before it that has room for a child.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Delete %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Take %1 out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>its parent has room for only one of its children</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Whose leaves, senses and rules the file is checked against</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Another program</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Leaves of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Open that file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>This tree is included from %1, and can be changed there.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>The file's &amp;XML</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>&amp;Find a node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Show the &amp;whole tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Go to the first difference</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Make a change in What if, or open a recording there, to compare two runs.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Comparing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>The two worlds are alike up to tick %1. Play on to see more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>They first differ at tick %1. %2</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>The agent decides differently from tick %1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Cause: %1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>It has no decision at this tick.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/run_list.cpp" />
      <source>Drop the run on show</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/run_list.cpp" />
      <source>Compare with a recording…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/run_list.cpp" />
      <source>Compare with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/run_list.cpp" />
      <source>Nothing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/run_list.cpp" />
      <source>Recordings (*.botrec)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Set</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Stat</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Thing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Place…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Move the agent…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Go on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Makes a branch without a change, which can be played past the end of a recording.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>None in this game</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Open a map that can be run, or a recording.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>This run comes from another program, so it cannot be continued here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>What if, after tick %1, for %2:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>The tree could not be opened.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Click where the agent should be. Esc cancels.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Click where it should be. Esc cancels.</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
