<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
  <extra-origin>Model-translated, and not reviewed by a native speaker.</extra-origin>
  <context>
    <name>Botscope</name>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Select</source>
      <translation>&amp;Seleccionar</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Edit c&amp;orners</source>
      <translation>Editar es&amp;quinas</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Edit doors</source>
      <translation>Editar puertas</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;House</source>
      <translation>&amp;Casa</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Rectangular obstacle</source>
      <translation>Obstáculo &amp;rectangular</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Polygonal obstacle</source>
      <translation>Obstáculo &amp;poligonal</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>The world's &amp;bounds</source>
      <translation>&amp;Límites del mundo</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Sp&amp;awn</source>
      <translation>Punto de &amp;aparición</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Domination point</source>
      <translation>Punto de &amp;dominación</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Res&amp;upply point</source>
      <translation>Punto de s&amp;uministro</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Checkpoint</source>
      <translation>Punto de c&amp;ontrol</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Item</source>
      <translation>Í&amp;tem</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Enemy</source>
      <translation>&amp;Enemigo</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Mar&amp;ker for trees</source>
      <translation>Marca para á&amp;rboles</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Measure</source>
      <translation>&amp;Medir</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Ask what the agent sees</source>
      <translation>Preguntar qué ve el agente</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Pa&amp;th probe</source>
      <translation>So&amp;nda de ruta</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>This run has no others</source>
      <translation>Esta ejecución no tiene otras</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Navmesh</source>
      <translation>&amp;Navmesh</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Path</source>
      <translation>&amp;Ruta</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Steering forces</source>
      <translation>&amp;Fuerzas de steering</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Ruled-out &amp;velocities</source>
      <translation>&amp;Velocidades descartadas</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>What the agent &amp;remembers</source>
      <translation>Lo que rec&amp;uerda el agente</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Other &amp;layers</source>
      <translation>Otras c&amp;apas</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Grid</source>
      <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Candidates of choices</source>
      <translation>&amp;Candidatos de las elecciones</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Na&amp;mes of agents</source>
      <translation>No&amp;mbres de los agentes</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Show the &amp;whole map</source>
      <translation>Mostrar &amp;todo el mapa</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>&amp;Follow the agent</source>
      <translation>&amp;Seguir al agente</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Zoom &amp;in</source>
      <translation>&amp;Acercar</translation>
    </message>
    <message>
      <location filename="../app/window/canvas_commands.cpp" />
      <source>Zoom &amp;out</source>
      <translation>A&amp;lejar</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Type a command, and press Enter</source>
      <translation>Escribe un comando y presiona Intro</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Shortcuts in this workspace</source>
      <translation>Atajos de este espacio de trabajo</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Commands</source>
      <translation>Comandos</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Command</source>
      <translation>Comando</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Menu</source>
      <translation>Menú</translation>
    </message>
    <message>
      <location filename="../app/window/command_search.cpp" />
      <source>Shortcut</source>
      <translation>Atajo</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>Compare</source>
      <translation>Comparar</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>What if</source>
      <translation>¿Y si…?</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>Avert</source>
      <translation>Evitar</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>Difference</source>
      <translation>Diferencia</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>&amp;Compare</source>
      <translation>&amp;Comparar</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>Go to the first &amp;difference</source>
      <translation>Ir a la primera &amp;diferencia</translation>
    </message>
    <message>
      <location filename="../app/window/compare_workspace.cpp" />
      <source>What would have &amp;saved this agent?</source>
      <translation>¿Qué habría &amp;salvado a este agente?</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Debug</source>
      <translation>Depurar</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Timeline</source>
      <translation>Cronología</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Agent</source>
      <translation>Agente</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>List</source>
      <translation>Lista</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Events</source>
      <translation>Eventos</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Find</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Why</source>
      <translation>Por qué</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Tree</source>
      <translation>Árbol</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>States</source>
      <translation>Estados</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Findings</source>
      <translation>Hallazgos</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Network</source>
      <translation>Red</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Game</source>
      <translation>Juego</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Program</source>
      <translation>Programa</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Run</source>
      <translation>Ejecución</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>&amp;Go to</source>
      <translation>&amp;Ir a</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>Find and pause</source>
      <translation>Buscar y pausar</translation>
    </message>
    <message>
      <location filename="../app/window/debug_workspace.cpp" />
      <source>&amp;Tree</source>
      <translation>Á&amp;rbol</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Design</source>
      <translation>Diseño</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>%1 (%2)</source>
      <translation>%1 (%2)</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>&amp;Preview of what the seed adds</source>
      <translation>&amp;Vista previa de lo que añade la semilla</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Shows faintly what a run would place from its seed, because the map lacks it</source>
      <translation>Muestra tenue lo que una ejecución colocaría según su semilla, porque falta en el mapa</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Make the preview &amp;real</source>
      <translation>Hacer &amp;real la vista previa</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>All of it</source>
      <translation>Todo</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>%1 (%L2)</source>
      <translation>%1 (%L2)</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Make real</source>
      <translation>Hacer real</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Adds it to the map, where you can edit it</source>
      <translation>Lo añade al mapa, donde puedes editarlo</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>What can be &amp;seen from the pointer</source>
      <translation>Lo que se ve desde el &amp;puntero</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Sight</source>
      <translation>Visión</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>How &amp;exposed each place is</source>
      <translation>Cuán &amp;expuesto está cada lugar</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Exposure</source>
      <translation>Exposición</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Which team gets there &amp;first</source>
      <translation>Qué equipo llega &amp;antes</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Who is first</source>
      <translation>Quién llega</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>&amp;Is it fair?</source>
      <translation>¿Es &amp;justo?</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Plays the map against itself many times. It takes a game of two teams</source>
      <translation>Juega el mapa contra sí mismo muchas veces. Requiere un juego de dos equipos</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Play the &amp;map</source>
      <translation>Jugar el &amp;mapa</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Play</source>
      <comment>the map</comment>
      <translation>Jugar</translation>
    </message>
    <message>
      <location filename="../app/window/design_bar.cpp" />
      <source>Plays the map as it is now, in Debug</source>
      <translation>Juega el mapa tal como está ahora, en Depurar</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Undo</source>
      <translation>&amp;Deshacer</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Undone in the map: %1</source>
      <translation>Deshecho en el mapa: %1</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Redo</source>
      <translation>&amp;Rehacer</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Redone in the map: %1</source>
      <translation>Rehecho en el mapa: %1</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Undo: %1</source>
      <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Redo: %1</source>
      <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Cu&amp;t</source>
      <translation>Cor&amp;tar</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Copy</source>
      <translation>&amp;Copiar</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Paste</source>
      <translation>&amp;Pegar</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>D&amp;uplicate</source>
      <translation>D&amp;uplicar</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Delete</source>
      <translation>&amp;Eliminar</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Select &amp;all</source>
      <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Select &amp;none</source>
      <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Hide</source>
      <translation>&amp;Ocultar</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Lock</source>
      <translation>&amp;Bloquear</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Sho&amp;w and unlock all</source>
      <translation>&amp;Mostrar y desbloquear todo</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Arran&amp;ge</source>
      <translation>Or&amp;ganizar</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align left edges</source>
      <translation>Alinear los bordes izquierdos</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align middles in a column</source>
      <translation>Alinear los centros en una columna</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align right edges</source>
      <translation>Alinear los bordes derechos</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align top edges</source>
      <translation>Alinear los bordes superiores</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align middles in a row</source>
      <translation>Alinear los centros en una fila</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Align bottom edges</source>
      <translation>Alinear los bordes inferiores</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Distribute from left to right</source>
      <translation>Distribuir de izquierda a derecha</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Distribute from top to bottom</source>
      <translation>Distribuir de arriba abajo</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Flip left and right</source>
      <translation>Voltear horizontalmente</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Flip top and bottom</source>
      <translation>Voltear verticalmente</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>&amp;Snap to the grid</source>
      <translation>&amp;Ajustar a la cuadrícula</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>The grid's step</source>
      <translation>Paso de la cuadrícula</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>%1 m</source>
      <translation>%1 m</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>S&amp;ymmetry</source>
      <translation>S&amp;imetría</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Give the selection its &amp;twins</source>
      <translation>Crear los &amp;gemelos de la selección</translation>
    </message>
    <message>
      <location filename="../app/window/edit_commands.cpp" />
      <source>Symmetry: %1</source>
      <translation>Simetría: %1</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Edit</source>
      <translation>Editar</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Objects</source>
      <translation>Objetos</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Image</source>
      <translation>Imagen</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Properties</source>
      <translation>Propiedades</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Problems</source>
      <translation>Problemas</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>&amp;Edit</source>
      <translation>&amp;Editar</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>&amp;Design</source>
      <translation>&amp;Diseño</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>&amp;Trace a reference image…</source>
      <translation>&amp;Calcar una imagen de referencia…</translation>
    </message>
    <message>
      <location filename="../app/window/edit_workspace.cpp" />
      <source>Problems (%1)</source>
      <translation>Problemas (%1)</translation>
    </message>
    <message>
      <location filename="../app/window/experiment_workspace.h" />
      <source>Experiment</source>
      <translation>Experimento</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the world</source>
      <translation>Exportar el mundo</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the charts</source>
      <translation>Exportar los gráficos</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>%1-charts</source>
      <translation>%1-graficos</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the tree</source>
      <translation>Exportar el árbol</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>%1-tree</source>
      <translation>%1-arbol</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Save &amp;recording…</source>
      <translation>Guardar gra&amp;bación…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>E&amp;xport an image…</source>
      <translation>E&amp;xportar una imagen…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export an animation…</source>
      <translation>Exportar una animación…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export a re&amp;port…</source>
      <translation>Exportar un in&amp;forme…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export &amp;world…</source>
      <translation>Exportar &amp;mundo…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export &amp;charts…</source>
      <translation>Exportar grá&amp;ficos…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export &amp;tree…</source>
      <translation>Exportar árb&amp;ol…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export chart &amp;data…</source>
      <translation>Exportar &amp;datos de los gráficos…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Drawing the pictures…</source>
      <translation>Dibujando las imágenes…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export a report</source>
      <translation>Exportar un informe</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>%1-report</source>
      <translation>%1-informe</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Web page</source>
      <translation>Página web</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Reading the run…</source>
      <translation>Leyendo la ejecución…</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>Export the charts' data</source>
      <translation>Exportar los datos de los gráficos</translation>
    </message>
    <message>
      <location filename="../app/window/export_commands.cpp" />
      <source>CSV table</source>
      <translation>Tabla CSV</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>Ticks</source>
      <translation>Ticks</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The whole world</source>
      <translation>El mundo completo</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The world as it is shown</source>
      <translation>El mundo tal como se ve</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>%1-world</source>
      <translation>%1-mundo</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>Why, as a caption</source>
      <translation>El porqué, como pie de imagen</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The search, on the whole map</source>
      <translation>La búsqueda, en todo el mapa</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The search as it is shown</source>
      <translation>La búsqueda tal como se muestra</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>%1-search</source>
      <translation>%1-búsqueda</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>Each step's sentence, as a caption</source>
      <translation>La frase de cada paso, como pie de imagen</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>Steps</source>
      <translation>Pasos</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The charts</source>
      <translation>Los gráficos</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The tree</source>
      <translation>El árbol</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>The whole window</source>
      <translation>Toda la ventana</translation>
    </message>
    <message>
      <location filename="../app/window/export_subjects.cpp" />
      <source>%1-window</source>
      <translation>%1-ventana</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Botscope map</source>
      <translation>Mapa de Botscope</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;File</source>
      <translation>&amp;Archivo</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Opening was cancelled, because you went on with what is on show.</source>
      <translation>Se canceló la apertura porque seguiste trabajando con lo que está a la vista.</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>New random &amp;world…</source>
      <translation>Nuevo mundo a&amp;leatorio…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;New map…</source>
      <translation>&amp;Nuevo mapa…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>New w&amp;indow</source>
      <translation>Nueva ven&amp;tana</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;Open…</source>
      <translation>&amp;Abrir…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Tutorial: find the fault</source>
      <translation>Tutorial: encuentra el error</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Reco&amp;ver unsaved work…</source>
      <translation>Rec&amp;uperar trabajo sin guardar…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Load a plu&amp;gin…</source>
      <translation>Cargar un &amp;plugin…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>&amp;Save map</source>
      <translation>&amp;Guardar mapa</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Save map &amp;as…</source>
      <translation>Guardar mapa &amp;como…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Export map for Ti&amp;led…</source>
      <translation>Exportar mapa para Ti&amp;led…</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Open sa&amp;mple</source>
      <translation>Abrir e&amp;jemplo</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1: %2</source>
      <translation>%1: %2</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Open an interrupted r&amp;un</source>
      <translation>Abrir una ejecución &amp;interrumpida</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1, %2</source>
      <translation>%1, %2</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>The world could not be generated.</source>
      <translation>No se pudo generar el mundo.</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Maps, trees, recordings, logs and results (%1)</source>
      <translation>Mapas, árboles, grabaciones, logs y resultados (%1)</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1 could not be opened.</source>
      <translation>No se pudo abrir %1.</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>a map, a tree, a log or a recording</source>
      <translation>un mapa, un árbol, un registro o una grabación</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1 could not be imported.</source>
      <translation>No se pudo importar %1.</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Load a plugin, and so run its code</source>
      <translation>Cargar un plugin y, con ello, ejecutar su código</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Plugins (%1)</source>
      <translation>Plugins (%1)</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>The plugin could not be loaded.</source>
      <translation>No se pudo cargar el plugin.</translation>
    </message>
    <message numerus="yes">
      <location filename="../app/window/file_commands.cpp" />
      <source>%Ln node type(s) added to the palette</source>
      <translation>
        <numerusform>%Ln tipo de nodo añadido a la paleta</numerusform>
        <numerusform>%Ln tipos de nodo añadidos a la paleta</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Export the map</source>
      <translation>Exportar el mapa</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>%1-export</source>
      <translation>%1-exportado</translation>
    </message>
    <message>
      <location filename="../app/window/file_commands.cpp" />
      <source>Tiled map</source>
      <translation>Mapa de Tiled</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;Manual</source>
      <translation>&amp;Manual</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Tutorial: debug a live game</source>
      <translation>Tutorial: depura un juego en vivo</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Tutorial</source>
      <translation>Tutorial</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Manual</source>
      <translation>Manual</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Find a &amp;command…</source>
      <translation>Buscar un &amp;comando…</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;Shortcuts…</source>
      <translation>A&amp;tajos…</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>The &amp;tutorial's text</source>
      <translation>Texto del t&amp;utorial</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;About Botscope</source>
      <translation>&amp;Acerca de Botscope</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>About Botscope</source>
      <translation>Acerca de Botscope</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Botscope %1

A map editor and time-travel debugger for 2D game AI.

The source is under the MIT licence. This program uses QCustomPlot, and is therefore distributed under the GNU GPL, version 3 or later.</source>
      <translation>Botscope %1

Un editor de mapas y depurador con viaje en el tiempo para la IA de juegos 2D.

El código fuente tiene licencia MIT. Este programa usa QCustomPlot, por lo que se distribuye bajo la GNU GPL, versión 3 o posterior.</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>&amp;Language</source>
      <translation>&amp;Idioma</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>The system's</source>
      <translation>El del sistema</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>%1 (model-translated)</source>
      <translation>%1 (traducido por un modelo)</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>Language</source>
      <translation>Idioma</translation>
    </message>
    <message>
      <location filename="../app/window/help_commands.cpp" />
      <source>The language changes when Botscope is next started.</source>
      <translation>El idioma cambiará la próxima vez que se inicie Botscope.</translation>
    </message>
    <message>
      <location filename="../app/window/main_window.cpp" />
      <source>Opening the file, or setting the run up</source>
      <translation>Abriendo el archivo o preparando la ejecución</translation>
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
      <translation>El tamaño de la grabación en disco</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;Help</source>
      <translation>A&amp;yuda</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;Quit</source>
      <translation>&amp;Salir</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;View</source>
      <translation>&amp;Ver</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>P&amp;anels</source>
      <translation>&amp;Paneles</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;Reset the layout</source>
      <translation>&amp;Restablecer la disposición</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;Dark theme</source>
      <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
      <location filename="../app/window/main_window_menus.cpp" />
      <source>&amp;Run</source>
      <translation>E&amp;jecución</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Navigate</source>
      <translation>Navegar</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Show the search &amp;behind this path</source>
      <translation>Mostrar la &amp;búsqueda de esta ruta</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>&amp;Remove the probe</source>
      <translation>&amp;Quitar la sonda</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Export the search for &amp;Posthoc…</source>
      <translation>Exportar la búsqueda para &amp;Posthoc…</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Navmesh</source>
      <translation>Navmesh</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Search</source>
      <translation>Búsqueda</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>&amp;Search</source>
      <translation>&amp;Búsqueda</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Export the search</source>
      <translation>Exportar la búsqueda</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>search</source>
      <translation>busqueda</translation>
    </message>
    <message>
      <location filename="../app/window/navigate_workspace.cpp" />
      <source>Posthoc trace</source>
      <translation>Traza de Posthoc</translation>
    </message>
    <message>
      <location filename="../app/window/recent_files.cpp" />
      <source>Open &amp;recent</source>
      <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
      <location filename="../app/window/recent_files.cpp" />
      <source>&amp;Clear the list</source>
      <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Draw a map, run it, rewind to the moment that a bot did something odd, and read why.</source>
      <translation>Dibuja un mapa, ejecútalo, rebobina hasta el momento en que un bot hizo algo raro y lee por qué.</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Samples</source>
      <translation>Ejemplos</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Begin</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Learn</source>
      <translation>Aprender</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>Recent files</source>
      <translation>Archivos recientes</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>New here? It takes five minutes: find out why a survivor starves with food in its pocket, and prove your fix.</source>
      <translation>¿Primera vez? Son cinco minutos: descubre por qué un superviviente muere de hambre con comida en el bolsillo y demuestra que tu arreglo funciona.</translation>
    </message>
    <message>
      <location filename="../app/window/start_page.cpp" />
      <source>The files that you open or save are listed here. You can also drop one on the window.</source>
      <translation>Aquí aparecen los archivos que abres o guardas. También puedes soltar uno sobre la ventana.</translation>
    </message>
    <message>
      <location filename="../app/window/start_workspace.h" />
      <source>Start page</source>
      <translation>Página de inicio</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Previous decision</source>
      <translation>Decisión anterior</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Next decision</source>
      <translation>Decisión siguiente</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Previous event</source>
      <translation>Evento anterior</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Next event</source>
      <translation>Evento siguiente</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Previous bookmark or change</source>
      <translation>Marcador o cambio anterior</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Next bookmark or change</source>
      <translation>Marcador o cambio siguiente</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Book&amp;mark this frame…</source>
      <translation>&amp;Marcar este fotograma…</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>There is none in that direction.</source>
      <translation>No hay más en esa dirección.</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Bookmark at tick %1</source>
      <translation>Marcador en el tick %1</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>Remove</source>
      <translation>Quitar</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>&amp;Note</source>
      <translation>&amp;Nota</translation>
    </message>
    <message>
      <location filename="../app/window/time_commands.cpp" />
      <source>The bookmark is not in the file yet (%1). Save the recording to keep it.</source>
      <translation>El marcador aún no está en el archivo (%1). Guarda la grabación para conservarlo.</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>&amp;Trails</source>
      <translation>Es&amp;telas</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>Trails reach &amp;back</source>
      <translation>Al&amp;cance de las estelas</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>5 seconds</source>
      <translation>5 segundos</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>30 seconds</source>
      <translation>30 segundos</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>2 minutes</source>
      <translation>2 minutos</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>To the start of the run</source>
      <translation>Hasta el inicio de la ejecución</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>Over the range that is selected in the timeline</source>
      <translation>El intervalo seleccionado en la cronología</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>Another time…</source>
      <translation>Otra duración…</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>For all agents, if there are up to %1</source>
      <translation>De todos los agentes, si son como mucho %1</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>Trails</source>
      <translation>Estelas</translation>
    </message>
    <message>
      <location filename="../app/window/trail_commands.cpp" />
      <source>Seconds back from the cursor</source>
      <translation>Segundos antes del cursor</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Behavior tree</source>
      <translation>Árbol de comportamiento</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>The tree could not be recovered.</source>
      <translation>No se pudo recuperar el árbol.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Load node types</source>
      <translation>Cargar tipos de nodo</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Behavior trees and their models (*.xml *.btproj)</source>
      <translation>Árboles de comportamiento y sus modelos (*.xml *.btproj)</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>No node types were loaded from %1.</source>
      <translation>No se cargó ningún tipo de nodo de %1.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>it has no &lt;TreeNodesModel&gt;</source>
      <translation>no tiene &lt;TreeNodesModel&gt;</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Export the leaves of %1</source>
      <translation>Exportar las hojas de %1</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>%1-leaves</source>
      <translation>%1-hojas</translation>
    </message>
    <message>
      <location filename="../app/window/tree_commands.cpp" />
      <source>Node models</source>
      <translation>Modelos de nodos</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>Dry run, with mocked leaves…</source>
      <translation>Ejecución de prueba, con mocks de las hojas…</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>Give this tree to the selected agent's team, from the shown frame</source>
      <translation>Dar este árbol al equipo del agente seleccionado, desde el fotograma mostrado</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>A tree that is empty cannot be run.</source>
      <translation>No se puede ejecutar un árbol vacío.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>The run does not use this tree. F5 gives it to the selected agent's team; F6 dry-runs it.</source>
      <translation>La ejecución no usa este árbol. F5 se lo da al equipo del agente seleccionado; F6 hace una ejecución de prueba.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>Edits apply to the run at once. It stands at tick %1.</source>
      <translation>Los cambios se aplican de inmediato a la ejecución, que está en el tick %1.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_link.cpp" />
      <source>%1 The action of %2 is %3.</source>
      <translation>%1 La acción de %2 es %3.</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Trees</source>
      <translation>Árboles</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Open a copy of a s&amp;hipped tree</source>
      <translation>Abrir una copia d&amp;e un árbol predefinido</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>&amp;Node</source>
      <translation>&amp;Nodo</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>New tree &amp;file</source>
      <translation>Nuevo arc&amp;hivo de árbol</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Recover an unsaved tree…</source>
      <translation>Recuperar un árbol sin guardar…</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>&amp;Save tree</source>
      <translation>&amp;Guardar árbol</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Save tree &amp;as…</source>
      <translation>Guardar árbol &amp;como…</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Export a &amp;picture of this tree…</source>
      <translation>E&amp;xportar una imagen de este árbol…</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>&amp;Load node types from a file…</source>
      <translation>&amp;Cargar tipos de nodo de un archivo…</translation>
    </message>
    <message>
      <location filename="../app/window/tree_workspace.cpp" />
      <source>Export the game's leaves for &amp;Groot2…</source>
      <translation>Exportar las hojas del juego para &amp;Groot2…</translation>
    </message>
    <message>
      <location filename="../app/window/window_title.cpp" />
      <source>%1[*] – Botscope</source>
      <translation>%1[*] – Botscope</translation>
    </message>
    <message>
      <location filename="../app/window/world_page.cpp" />
      <source>&amp;Tools</source>
      <translation>&amp;Herramientas</translation>
    </message>
    <message>
      <location filename="../app/window/world_page.cpp" />
      <source>Tools</source>
      <translation>Herramientas</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>slowed for %1</source>
      <translation>frenó por %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>stepped aside for %1</source>
      <translation>se apartó para esquivar a %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>gave way to %1</source>
      <translation>cedió el paso a %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>is pushing past %1, after being held up</source>
      <translation>se abre paso junto a %1, tras haber esperado</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>was pushed by %1</source>
      <translation>recibió un empujón de %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>stopped behind %1, as near to their common goal as it can get</source>
      <translation>se detuvo detrás de %1, lo más cerca posible de su destino común</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>kept clear of %1</source>
      <translation>mantuvo la distancia con %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>it lost sight of %1: %2</source>
      <translation>perdió de vista a %1: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/account.cpp" />
      <source>it lost %1: %2</source>
      <translation>perdió a %1: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>several agents are called "%1"; give a number, such as %2 or %3</source>
      <translation>varios agentes se llaman "%1"; indica un número, como %2 o %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>there is no agent "%1"</source>
      <translation>no hay ningún agente "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>there is no agent in this run</source>
      <translation>no hay ningún agente en esta ejecución</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>there is no agent %1; the agents are numbered %2 to %3</source>
      <translation>no existe el agente %1; los agentes están numerados de %2 a %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>%1 is away at tick %2; it first comes at tick %3, and is last there at %4</source>
      <translation>%1 está ausente en el tick %2; llega por primera vez en el tick %3 y está por última vez en el %4</translation>
    </message>
    <message>
      <location filename="../core/analysis/agent_lookup.cpp" />
      <source>%1 is not there at tick %2; it is there from tick %3 to %4</source>
      <translation>%1 no está en el tick %2; está desde el tick %3 hasta el %4</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no question "%1"</source>
      <translation>no existe la consulta "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>the bracket or the quotes after "%1" are not closed</source>
      <translation>el paréntesis o las comillas después de "%1" no se cierran</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no event "%1"; there are %2</source>
      <translation>no existe el evento "%1"; existen %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>the log has no event "%1"</source>
      <translation>el log no tiene ningún evento "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no point "%1"</source>
      <translation>no hay ningún punto "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>no Utility has an option "%1"</source>
      <translation>ningún Utility tiene la opción "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no node, state or option "%1"</source>
      <translation>no hay ningún nodo, estado u opción "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no node "%1"</source>
      <translation>no existe el nodo "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>"%1" is recorded only for a tree that reads it</source>
      <translation>"%1" solo se graba para un árbol que lo lee</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>there is no key "%1"</source>
      <translation>no existe la clave "%1"</translation>
    </message>
    <message>
      <location filename="../core/analysis/condition.cpp" />
      <source>a condition changes nothing; compare with ==</source>
      <translation>una condición no cambia nada; compara con ==</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1: %2 against %3</source>
      <translation>%1: %2 frente a %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>not set</source>
      <translation>indefinido</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>none</source>
      <translation>ninguna</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>state</source>
      <translation>estado</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>action</source>
      <translation>acción</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1. In the first, %2: %3</source>
      <translation>%1. En la primera, %2: %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1. In the second, %2: %3</source>
      <translation>%1. En la segunda, %2: %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>a thing</source>
      <translation>una entidad</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>position</source>
      <translation>posición</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>heading</source>
      <translation>orientación</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1 is in another state</source>
      <translation>%1 está en otro estado</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1 carries other things</source>
      <translation>%1 lleva otras cosas</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1 is in only one of them</source>
      <translation>%1 solo está en una de las dos</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>an event differs: %1</source>
      <translation>un evento difiere: %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>%1, at tick %2</source>
      <translation>%1, en el tick %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>they are of different games</source>
      <translation>son de juegos distintos</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>a spectator's positions are rounded and interpolated</source>
      <translation>las posiciones de un espectador están redondeadas e interpoladas</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>seed</source>
      <translation>semilla</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>two versions of the tree %1</source>
      <translation>dos versiones del árbol %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>tree</source>
      <translation>árbol</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>the maps differ</source>
      <translation>los mapas difieren</translation>
    </message>
    <message>
      <location filename="../core/analysis/difference.cpp" />
      <source>agents</source>
      <translation>agentes</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1, on the way to %2</source>
      <translation>%1, de camino a %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Stuck</source>
      <translation>Atascado</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Dithering</source>
      <translation>Indecisión</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Failing path</source>
      <translation>Ruta fallida</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Unused item</source>
      <translation>Ítem sin usar</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Never runs</source>
      <translation>Nunca se ejecuta</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Frame spike</source>
      <translation>Fotograma lento</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Fault</source>
      <translation>Fallo de ejecución</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Jam</source>
      <translation>Atasco</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 dies with something that could have helped: %2</source>
      <translation>%1 muere con algo que podría haberle ayudado: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>Tick %1 takes %2 ms, more than a frame at %3 Hz</source>
      <translation>El tick %1 tarda %2 ms, más que un fotograma a %3 Hz</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 gets nowhere for %2 s in %3</source>
      <translation>%1 no avanza durante %2 s en %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 stands for %2 s, and its tree finds no action</source>
      <translation>%1 se queda quieto %2 s, y su árbol no encuentra ninguna acción</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 switches between %2 and %3, %4 times in %5 s</source>
      <translation>%1 alterna entre %2 y %3, %4 veces en %5 s</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1: %2 starts %3 times in %4 s, and is cut short each time</source>
      <translation>%1: %2 empieza %3 veces en %4 s, y cada vez se interrumpe</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 finds no path in %2, %3 times in %4 s</source>
      <translation>%1 no encuentra ruta en %2, %3 veces en %4 s</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 has a position that is not a number: %2</source>
      <translation>%1 tiene una posición que no es un número: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/findings.cpp" />
      <source>%1 never runs</source>
      <translation>%1 nunca se ejecuta</translation>
    </message>
    <message>
      <location filename="../core/analysis/jams.cpp" />
      <source>%1 is held up by %2 for %3 s, near %4</source>
      <translation>%1 queda retenido por %2 durante %3 s, cerca de %4</translation>
    </message>
    <message>
      <location filename="../core/analysis/jams.cpp" />
      <source>%2 agents, first %1, are jammed for %3 s, near %4</source>
      <translation>%2 agentes, primero %1, están atascados durante %3 s, cerca de %4</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>No decision: the log gives this agent no tree, no state and no choice</source>
      <translation>Sin decisión: el log no da a este agente árbol, estado ni elección</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>No action: no option has won</source>
      <translation>Sin acción: no ha ganado ninguna opción</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>%1, since tick %2 (after %3)</source>
      <translation>%1, desde el tick %2 (después de %3)</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>%1, since tick %2</source>
      <translation>%1, desde el tick %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>the machine is in %1 already</source>
      <translation>la máquina ya está en %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>it stays in %1; the log does not say what a change to %2 needs</source>
      <translation>sigue en %1; el log no dice qué requiere un cambio a %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>it is in %1, and the log shows changes to %2 only from %3</source>
      <translation>está en %1, y el log solo muestra cambios a %2 desde %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>%1; %2</source>
      <translation>%1; %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>In %1 since tick %2</source>
      <translation>En %1 desde el tick %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/logged_mind.cpp" />
      <source>In %1 since tick %2, from %3</source>
      <translation>En %1 desde el tick %2, tras %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is outside the map</source>
      <translation>está fuera del mapa</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is behind a wall of %1</source>
      <translation>está detrás de una pared de %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is behind %1</source>
      <translation>está detrás de %1</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>%1, and would be clear of walls %2 m to the side</source>
      <translation>%1, y quedaría despejado %2 m hacia un lado</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is too far: %1 m away, %2 m beyond the range of %3</source>
      <translation>está demasiado lejos: a %1 m, %2 m más allá del alcance de %3</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is outside the cone: %1° from where the agent faces, %2° beyond the edge at %3°</source>
      <translation>está fuera del cono: a %1° de donde mira el agente, %2° más allá del borde de %3°</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is %1 m away, %2 m within the range of %3 and %4° within the cone, and no wall is in the way</source>
      <translation>está a %1 m, %2 m dentro del alcance de %3 y %4° dentro del cono, y no hay pared en medio</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is %1 m away, %2 m within the range of %3, and no wall is in the way</source>
      <translation>está a %1 m, %2 m dentro del alcance de %3, y no hay pared en medio</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>the agent is dead, or not there yet</source>
      <translation>el agente está muerto o aún no ha aparecido</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is not in the world</source>
      <translation>no está en el mundo</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is dead</source>
      <translation>está muerto</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is carried, or used up</source>
      <translation>alguien lo lleva o ya se ha gastado</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>Whether it sees %1 cannot be told: %2</source>
      <translation>No se puede saber si ve a %1: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>It sees %1: %2</source>
      <translation>Ve a %1: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>It does not see %1: %2</source>
      <translation>No ve a %1: %2</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>this run does not say how far the agent sees</source>
      <translation>esta ejecución no indica hasta dónde ve el agente</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>the tick before is not on record</source>
      <translation>el tick anterior no está grabado</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>that is the agent itself</source>
      <translation>es el propio agente</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>the log gives one of the two no position</source>
      <translation>el log no da posición a uno de los dos</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>it is at the very edge of its sight, closer than the recording can measure</source>
      <translation>está tan al borde de su visión que la grabación no puede medirlo</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>%1. This is too close to be sure of, since the recording rounds positions</source>
      <translation>%1. El margen es demasiado pequeño para asegurarlo, porque la grabación redondea las posiciones</translation>
    </message>
    <message>
      <location filename="../core/analysis/perception.cpp" />
      <source>%1. This rests on positions that were rounded for the network</source>
      <translation>%1. Esto se basa en posiciones redondeadas para la red</translation>
    </message>
    <message>
      <location filename="../core/analysis/standing.cpp" />
      <source>It is a draw, %1 to %2.</source>
      <translation>Es un empate, %1 a %2.</translation>
    </message>
    <message>
      <location filename="../core/analysis/standing.cpp" />
      <source>%1 wins, %2 to %3.</source>
      <translation>Gana %1, %2 a %3.</translation>
    </message>
    <message>
      <location filename="../core/analysis/standing.cpp" />
      <source>%1 plays %2, and %3 plays %4.</source>
      <translation>%1 juega con %2, y %3 con %4.</translation>
    </message>
    <message>
      <location filename="../core/analysis/story.cpp" />
      <source>%1 %2</source>
      <translation>%1 %2</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 taken the runner-up of %2 at %3</source>
      <translation>Si %1 hubiera tomado la segunda opción de %2 en %3</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 gone to the state %2 at %3</source>
      <translation>Si %1 hubiera pasado al estado %2 en %3</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 begun %2 at %3</source>
      <translation>Si %1 hubiera empezado %2 en %3</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 not gone to the state %2 at %3</source>
      <translation>Si %1 no hubiera pasado al estado %2 en %3</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 broken off %2 at %3</source>
      <translation>Si %1 hubiera interrumpido %2 en %3</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Had %1 not begun %2 at %3</source>
      <translation>Si %1 no hubiera empezado %2 en %3</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1 loses %2 at %3</source>
      <translation>%1 pierde %2 en %3</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1 dies at %2</source>
      <translation>%1 muere en %2</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>"%1" holds for %2 at %3</source>
      <translation>"%1" se cumple para %2 en %3</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1, in tick %2. To count, a future must keep it alive until %3.</source>
      <translation>%1, en el tick %2. Para contar, un futuro debe mantenerlo vivo hasta %3.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1, in tick %2. To count, a future must avoid it until %3.</source>
      <translation>%1, en el tick %2. Para contar, un futuro debe evitarlo hasta %3.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>it</source>
      <translation>el agente</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1, it lives in %2 of %4 futures, against %3 of %4.</source>
      <translation>%1, sobreviviría en %2 de %4 futuros, frente a %3 de %4.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1, this is averted in %2 of %4 futures, against %3 of %4.</source>
      <translation>%1, esto se evitaría en %2 de %4 futuros, frente a %3 de %4.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1 In this run it then dies at %2.</source>
      <translation>%1 En esta ejecución muere después, en %2.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>It was only bad luck: going on from %1 with no change, it does not happen in %2 of %3 futures.</source>
      <translation>Solo fue mala suerte: si se sigue desde %1 sin cambios, no ocurre en %2 de %3 futuros.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Bad luck had a part in it: going on from %1 with no change, it does not happen in %2 of %3 futures.</source>
      <translation>La mala suerte también influyó: si se sigue desde %1 sin cambios, no ocurre en %2 de %3 futuros.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>The search was stopped before it had found anything.</source>
      <translation>La búsqueda se detuvo antes de encontrar nada.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Nothing was found: no single change that was tried prevents it in most futures.</source>
      <translation>No se encontró nada: ningún cambio probado lo evita por sí solo en la mayoría de los futuros.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>No change was tried.</source>
      <translation>No se probó ningún cambio.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>No change was tried: there is no decision to change between %1 and %2.</source>
      <translation>No se probó ningún cambio: entre %1 y %2 no hay ninguna decisión que cambiar.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>Changes tried from %1 on: %2 (held back: %3, forced: %4, runner-up: %5).</source>
      <translation>Cambios probados desde %1: %2 (retenidos: %3, forzados: %4, segunda opción: %5).</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1 Helped in this run, but not clearly in others: %2.</source>
      <translation>%1 Ayudaron en esta ejecución, pero no claramente en otras: %2.</translation>
    </message>
    <message>
      <location filename="../core/avert/avert_text.cpp" />
      <source>%1 Left for a search with more effort: %2.</source>
      <translation>%1 Pendientes para una búsqueda más larga: %2.</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>this build or its plugins simulate differently from those that made the results; run the experiment again</source>
      <translation>esta compilación o sus plugins simulan de otra forma que los que produjeron los resultados; repite el experimento</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>Nothing happens in this run that could be prevented.</source>
      <translation>En esta ejecución no ocurre nada que pudiera evitarse.</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>%1. %2</source>
      <translation>%1. %2</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>Seed %1 as blue, score %2: %3</source>
      <translation>Semilla %1 como azul, puntuación %2: %3</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>Seed %1, score %2: %3</source>
      <translation>Semilla %1, puntuación %2: %3</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>held back: %1</source>
      <translation>retenido: %1</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>forced: %1</source>
      <translation>forzado: %1</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>runner-up: %1</source>
      <translation>segunda opción: %1</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>Worst runs searched: %1. One changed decision would have helped in %2. Only bad luck: %3. No answer: %4.</source>
      <translation>Peores ejecuciones examinadas: %1. Cambiar una decisión habría ayudado en %2. Solo mala suerte: %3. Sin respuesta: %4.</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>these are runs of your own game, which Botscope cannot rewind and play on</source>
      <translation>son ejecuciones de tu propio juego, que Botscope no puede rebobinar y continuar</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>the tree has lost no match, so there is nothing to blame</source>
      <translation>el árbol no ha perdido ninguna partida, así que no hay causa que buscar</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>no run has ended in a death, so there is nothing to blame</source>
      <translation>ninguna ejecución terminó en una muerte, así que no hay causa que buscar</translation>
    </message>
    <message>
      <location filename="../core/avert/blame.cpp" />
      <source>"%1" holds in none of the worst runs</source>
      <translation>"%1" no se cumple en ninguna de las peores ejecuciones</translation>
    </message>
    <message>
      <location filename="../core/avert/futures.cpp" />
      <source>it does not happen at tick %1 when the run is simulated again; either the recording was made by a build that simulates differently, or the condition rests on timings</source>
      <translation>no ocurre en el tick %1 al simular de nuevo la ejecución; o la grabación procede de una compilación que simula de otra forma, o la condición depende de tiempos medidos</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>%1 does not die in this run, so there is nothing to prevent</source>
      <translation>%1 no muere en esta ejecución, así que no hay nada que evitar</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>"%2" never holds for %1, so there is nothing to prevent</source>
      <translation>"%2" nunca se cumple para %1, así que no hay nada que evitar</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>%1 does not die at tick %3 or later; it last does at tick %4</source>
      <translation>%1 no muere en el tick %3 ni después; la última vez es en el tick %4</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>"%2" does not hold for %1 at tick %3 or later; it last does at tick %4</source>
      <translation>"%2" no se cumple para %1 en el tick %3 ni después; la última vez es en el tick %4</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>%1; but the recording lacks ticks %2</source>
      <translation>%1; pero a la grabación le faltan los ticks %2</translation>
    </message>
    <message>
      <location filename="../core/avert/outcome.cpp" />
      <source>it holds from tick %1, where the run or a change of it begins, so no decision comes before it</source>
      <translation>se cumple desde el tick %1, donde empieza la ejecución o un cambio en ella, así que ninguna decisión lo precede</translation>
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>line %1</source>
      <translation>línea %1</translation>
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>line %1, column %2</source>
      <translation>línea %1, columna %2</translation>
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>the work was cancelled</source>
      <translation>el trabajo se canceló</translation>
    </message>
    <message>
      <location filename="../core/base/diagnostic.cpp" />
      <source>byte %1</source>
      <translation>byte %1</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>there is no such file</source>
      <translation>el archivo no existe</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>cannot be read: %1</source>
      <translation>no se puede leer: %1</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>cannot be written: its folder does not exist</source>
      <translation>no se puede escribir: su carpeta no existe</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>cannot be written: %1</source>
      <translation>no se puede escribir: %1</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>this is a folder, not a file</source>
      <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>the file is larger than the limit of %1 MiB</source>
      <translation>el archivo supera el límite de %1 MiB</translation>
    </message>
    <message>
      <location filename="../core/base/files.cpp" />
      <source>the file is empty</source>
      <translation>el archivo está vacío</translation>
    </message>
    <message>
      <location filename="../core/base/output_files.cpp" />
      <source>another program is still recording to it; wait for that, or choose another name</source>
      <translation>otro programa sigue grabando en este archivo; espera a que termine o elige otro nombre</translation>
    </message>
    <message>
      <location filename="../core/base/output_files.cpp" />
      <source>cannot be written: the file is read-only</source>
      <translation>no se puede escribir: el archivo es de solo lectura</translation>
    </message>
    <message>
      <location filename="../core/base/output_guard.cpp" />
      <source>writing it would destroy %1, which is an input; choose another name</source>
      <translation>escribirlo destruiría %1, que es una entrada; elige otro nombre</translation>
    </message>
    <message>
      <location filename="../core/base/output_guard.cpp" />
      <source>writing it would destroy %1, which is another output; choose another name</source>
      <translation>escribirlo destruiría %1, que es otra salida; elige otro nombre</translation>
    </message>
    <message>
      <location filename="../core/base/text.cpp" />
      <source>%1; did you mean "%2"?</source>
      <translation>%1; ¿quisiste decir "%2"?</translation>
    </message>
    <message>
      <location filename="../core/base/text.cpp" />
      <source>%1; the choices are %2</source>
      <translation>%1; las opciones son %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the file has no &lt;BehaviorTree&gt;</source>
      <translation>el archivo no tiene ningún &lt;BehaviorTree&gt;</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>with its subtrees expanded, a tree may be %1 nodes deep and have %2 nodes at most</source>
      <translation>con sus subárboles expandidos, un árbol puede tener como máximo %1 nodos de profundidad y %2 nodos en total</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>with its subtrees expanded, a tree may have %1 MiB of names and ports, and %2 terms in its scripts, at most</source>
      <translation>con sus subárboles expandidos, un árbol puede tener como máximo %1 MiB de nombres y puertos, y %2 términos en sus scripts</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 cannot act like %2, since it has %3 children</source>
      <translation>%1 no puede actuar como %2, porque tiene %3 hijos</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the subtree "%1" is not defined in this file</source>
      <translation>el subárbol "%1" no está definido en este archivo</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the node "%1" is not known</source>
      <translation>no se conoce el nodo "%1"</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs at least one child</source>
      <translation>%1 necesita al menos un hijo</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs exactly one child</source>
      <translation>%1 necesita exactamente un hijo</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 cannot have children</source>
      <translation>%1 no puede tener hijos</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs at least %2 children</source>
      <translation>%1 necesita al menos %2 hijos</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 may have %2 children at most</source>
      <translation>%1 puede tener como máximo %2 hijos</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>two subtrees side by side are named "%1"</source>
      <translation>dos subárboles del mismo nivel se llaman "%1"</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>%1 needs the port "%2"</source>
      <translation>%1 necesita el puerto "%2"</translation>
    </message>
    <message>
      <location filename="../core/behavior/compiler.cpp" />
      <source>the subtree "%1" calls itself</source>
      <translation>el subárbol "%1" se llama a sí mismo</translation>
    </message>
    <message>
      <location filename="../core/behavior/extensions.cpp" />
      <source>%1 needs at least one %2</source>
      <translation>%1 necesita al menos un nodo %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/extensions.cpp" />
      <source>%1 must stand directly under a %2</source>
      <translation>%1 debe estar justo debajo de un nodo %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/extensions.cpp" />
      <source>Transition must stand directly under a StateMachine or a State</source>
      <translation>Transition debe estar justo debajo de un StateMachine o un State</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>with the names of its subtrees, a key may have %1 characters at most</source>
      <translation>con los nombres de sus subárboles, una clave puede tener como máximo %1 caracteres</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>a tree may have %1 keys at most</source>
      <translation>un árbol puede tener como máximo %1 claves</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>"%1" is a sense or a constant, which a tree cannot change</source>
      <translation>"%1" es una percepción o una constante, que un árbol no puede cambiar</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>"%1" is no sense or rule, and no node writes it</source>
      <translation>"%1" no es una percepción ni una regla, y ningún nodo la escribe</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>"%1" is changed but never created, which takes :=</source>
      <translation>"%1" se modifica pero nunca se crea, para lo cual hace falta :=</translation>
    </message>
    <message>
      <location filename="../core/behavior/key_table.cpp" />
      <source>no node writes "%1", and it is not declared as an enum</source>
      <translation>ningún nodo escribe "%1", y no está declarado como enum</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>these candidates have no "%1"; they have %2</source>
      <translation>estos candidatos no tienen "%1"; tienen %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>this script can change nothing; compare with ==</source>
      <translation>este script no puede cambiar nada; compara con ==</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>only one expression may stand here</source>
      <translation>aquí solo puede haber una expresión</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>its script comes from the key %1 while the tree runs. BehaviorTree.CPP can run such a script, and Botscope cannot</source>
      <translation>su script viene de la clave %1 mientras el árbol se ejecuta. BehaviorTree.CPP puede ejecutar un script así, y Botscope no</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>it needs a key in braces, such as {%1}</source>
      <translation>necesita una clave entre llaves, como {%1}</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>port "%1" of %2: %3</source>
      <translation>puerto "%1" de %2: %3</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>%1 has no port "%2"</source>
      <translation>%1 no tiene el puerto "%2"</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>%1 of %2 is %3, more than the number of its children</source>
      <translation>%1 de %2 es %3, más que su número de hijos</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_binder.cpp" />
      <source>%1 cannot take the item "%2"</source>
      <translation>%1 no admite el elemento "%2"</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Simulated milliseconds.</source>
      <translation>Milisegundos simulados.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The key to watch.</source>
      <translation>La clave que se vigila.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs the child whose case matches the variable, or else the last.</source>
      <translation>Ejecuta el hijo cuyo caso coincide con la variable o, si no, el último.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>What is compared with the cases.</source>
      <translation>Lo que se compara con los casos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The value on which child %1 runs.</source>
      <translation>El valor con el que se ejecuta el hijo %1.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child once for each item of a list, until it fails.</source>
      <translation>Ejecuta su hijo una vez por cada elemento de una lista, hasta que falla.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The items, with ; between them.</source>
      <translation>Los elementos, separados por punto y coma (;).</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result when no item is left.</source>
      <translation>El resultado cuando no quedan elementos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Gets each item.</source>
      <translation>Recibe cada elemento.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child while two values are equal.</source>
      <translation>Ejecuta su hijo mientras dos valores sean iguales.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>One value.</source>
      <translation>Un valor.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The other.</source>
      <translation>El otro.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result if they differ.</source>
      <translation>El resultado si son distintos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child again after a failure, so many times.</source>
      <translation>Reinicia su hijo tras un fallo, el número de veces indicado.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Attempts in all; -1 means no end.</source>
      <translation>Intentos en total; -1 significa sin fin.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its children in turn until one fails, and resumes at the one that is running.</source>
      <translation>Ejecuta sus hijos en orden hasta que uno falla, y continúa por el que está en curso.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its children in turn until one fails, from the first in every tick.</source>
      <translation>Ejecuta sus hijos en orden hasta que uno falla, desde el primero en cada tick.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A Sequence that waits a tick after each child that succeeds at once.</source>
      <translation>Un Sequence que espera un tick tras cada hijo que tiene éxito de inmediato.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>An AsyncSequence that keeps its place when it fails or is halted.</source>
      <translation>Un AsyncSequence que conserva su posición cuando falla o se detiene.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A Sequence that keeps its place when it fails.</source>
      <translation>Un Sequence que conserva su posición cuando falla.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Tries its children in turn until one succeeds, and resumes at the one that is running.</source>
      <translation>Prueba sus hijos en orden hasta que uno tiene éxito, y continúa por el que está en curso.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Tries its children from the first in every tick, so an earlier one interrupts a later one.</source>
      <translation>Prueba sus hijos desde el primero en cada tick, de modo que uno anterior interrumpe a uno posterior.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A Fallback that waits a tick after each child that fails at once.</source>
      <translation>Un Fallback que espera un tick tras cada hijo que falla de inmediato.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs all its children until enough succeed or fail.</source>
      <translation>Ejecuta todos sus hijos hasta que suficientes tienen éxito o fallan.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Successes needed; -1 means all.</source>
      <translation>Éxitos necesarios; -1 significa todos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Failures that end it; -1 means all.</source>
      <translation>Fallos que lo terminan; -1 significa todos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs all its children to their end.</source>
      <translation>Ejecuta todos sus hijos hasta el final.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Failures that make it fail; -1 means all.</source>
      <translation>Fallos que lo hacen fallar; -1 significa todos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its second child if the first succeeds, or else the third.</source>
      <translation>Ejecuta su segundo hijo si el primero tiene éxito o, si no, el tercero.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>An IfThenElse that checks its first child in every tick.</source>
      <translation>Un IfThenElse que comprueba su primer hijo en cada tick.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its children in turn. If one fails, it runs the last to clean up, and fails.</source>
      <translation>Ejecuta sus hijos en orden. Si uno falla, ejecuta el último para limpiar y falla.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Whether a halt ticks the last child once.</source>
      <translation>Si al detenerse le da un tick al último hijo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Exchanges success and failure.</source>
      <translation>Intercambia éxito y fallo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds however its child ends.</source>
      <translation>Tiene éxito, termine como termine su hijo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Fails however its child ends.</source>
      <translation>Falla, termine como termine su hijo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child again after each success.</source>
      <translation>Reinicia su hijo tras cada éxito.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child again after a success, so many times.</source>
      <translation>Reinicia su hijo tras un éxito, el número de veces indicado.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Successes needed; -1 means no end.</source>
      <translation>Éxitos necesarios; -1 significa sin fin.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Halts its child and fails when the time is up.</source>
      <translation>Detiene a su hijo y falla cuando se acaba el tiempo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Waits, and then runs its child.</source>
      <translation>Espera y luego ejecuta su hijo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child to its end once, and never again.</source>
      <translation>Ejecuta su hijo hasta el final una sola vez.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Whether it is skipped afterwards, or repeats the result.</source>
      <translation>Si después se omite o repite el resultado.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts its child only if a script is true.</source>
      <translation>Inicia su hijo solo si un script da true.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result if it is false.</source>
      <translation>El resultado si da false.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The condition.</source>
      <translation>La condición.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Is skipped unless a key has been written since it last looked.</source>
      <translation>Se omite, salvo que se haya escrito una clave desde su última consulta.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Waits until a key is written, and then runs its child.</source>
      <translation>Espera a que se escriba una clave y luego ejecuta su hijo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs another tree of the file, with keys of its own.</source>
      <translation>Ejecuta otro árbol del archivo, con claves propias.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds.</source>
      <translation>Tiene éxito.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Fails.</source>
      <translation>Falla.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs for a while and does nothing.</source>
      <translation>Se ejecuta durante un tiempo sin hacer nada.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its code and succeeds.</source>
      <translation>Ejecuta su código y tiene éxito.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The statements.</source>
      <translation>Las instrucciones.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds if its code is true.</source>
      <translation>Tiene éxito si su código da true.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Writes a value to a key.</source>
      <translation>Escribe un valor en una clave.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>What to write.</source>
      <translation>Lo que se escribe.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The key to write.</source>
      <translation>La clave que se escribe.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Clears a key.</source>
      <translation>Borra una clave.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The key to clear.</source>
      <translation>La clave que se borra.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Succeeds if a key has been written since it last looked.</source>
      <translation>Tiene éxito si se ha escrito una clave desde su última consulta.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs its child, and then does not start it again for a while.</source>
      <translation>Ejecuta su hijo y luego no lo vuelve a iniciar durante un tiempo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The child's result that starts the wait; end means either.</source>
      <translation>El resultado del hijo que inicia la espera; end significa cualquiera.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result during the wait.</source>
      <translation>El resultado durante la espera.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Runs one of its states, starting with the first, and never ends. Its own transitions apply in every state.</source>
      <translation>Ejecuta uno de sus estados, empezando por el primero, y nunca termina. Sus propias transiciones valen en todos los estados.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>A state of a StateMachine. It holds its transitions, and one child that does its work.</source>
      <translation>Un estado de un StateMachine. Contiene sus transiciones y un hijo que hace su trabajo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Leads to another state when its condition holds, or when the state's work ends.</source>
      <translation>Lleva a otro estado cuando se cumple su condición o termina el trabajo del estado.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The name of the state that it leads to.</source>
      <translation>El nombre del estado al que lleva.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>The result of the state's work that it waits for; end means either.</source>
      <translation>El resultado del trabajo del estado que espera; end significa cualquiera.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Scores its options in every tick, and tries them from the highest down.</source>
      <translation>Puntúa sus opciones en cada tick y las prueba de mayor a menor.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Added to the score of the running option, against dithering.</source>
      <translation>Se suma a la puntuación de la opción en curso, para evitar titubeos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>An option of a Utility.</source>
      <translation>Una opción de un Utility.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>How much it is wanted. 0 or less rules it out.</source>
      <translation>Cuánto se desea. 0 o menos la descarta.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Of Nav2. A Sequence that goes on ticking the children before the one that it has reached.</source>
      <translation>De Nav2. Una Sequence que sigue ejecutando los hijos anteriores al que ha alcanzado.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Of Nav2. When its first child fails, it runs the second and then the first again.</source>
      <translation>De Nav2. Cuando su primer hijo falla, ejecuta el segundo y luego otra vez el primero.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>How often it may recover.</source>
      <translation>Cuántas veces puede recuperarse.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Of Nav2. Tries its children in turn, and after a success starts from the next one.</source>
      <translation>De Nav2. Prueba sus hijos por turno, y tras un éxito empieza por el siguiente.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Whether the first child follows the last. If not, it fails there.</source>
      <translation>Si al último hijo le sigue el primero. Si no, falla ahí.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Of Nav2. Starts its child so many times a second, and is running in between.</source>
      <translation>De Nav2. Inicia su hijo tantas veces por segundo, y entre tanto está en ejecución.</translation>
    </message>
    <message>
      <location filename="../core/behavior/node_types.cpp" />
      <source>Starts in a simulated second.</source>
      <translation>Inicios por segundo simulado.</translation>
    </message>
    <message>
      <location filename="../core/behavior/overrides.cpp" />
      <source>to make %1 take its runner-up, hold back the option that wins</source>
      <translation>para que %1 tome su segunda opción, retén la opción que gana</translation>
    </message>
    <message>
      <location filename="../core/behavior/overrides.cpp" />
      <source>%1 makes no choice, so it has no runner-up</source>
      <translation>%1 no elige nada, así que no tiene segunda opción</translation>
    </message>
    <message>
      <location filename="../core/behavior/overrides.cpp" />
      <source>%1 nodes are called "%2"; name one of them, such as %3</source>
      <translation>%1 nodos se llaman "%2"; nombra uno de ellos, como %3</translation>
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not known</source>
      <translation>no se conoce "%1"</translation>
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not a point such as 10;20, or a key in braces such as {enemy}</source>
      <translation>"%1" no es un punto como 10;20 ni una clave entre llaves como {enemy}</translation>
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not true or false</source>
      <translation>"%1" no es true ni false</translation>
    </message>
    <message>
      <location filename="../core/behavior/port_text.cpp" />
      <source>"%1" is not a number, or a key in braces</source>
      <translation>"%1" no es un número ni una clave entre llaves</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The point with these coordinates.</source>
      <translation>El punto con estas coordenadas.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>Metres between two points, in a straight line.</source>
      <translation>Metros entre dos puntos, en línea recta.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>How long a difference of points is.</source>
      <translation>La longitud de una diferencia de puntos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>A step of one metre from a towards b.</source>
      <translation>Un paso de un metro desde a hacia b.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>A step of one metre along v.</source>
      <translation>Un paso de un metro a lo largo de v.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>A step of one metre at that heading.</source>
      <translation>Un paso de un metro con ese rumbo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The heading of v in degrees, clockwise from the x axis.</source>
      <translation>El rumbo de v en grados, en sentido horario desde el eje x.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The degrees that turn v onto w, from -180 to 180.</source>
      <translation>Los grados que giran v hasta w, de -180 a 180.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The smallest of some numbers.</source>
      <translation>El menor de varios números.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The largest of some numbers.</source>
      <translation>El mayor de varios números.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The number without its sign.</source>
      <translation>El número sin su signo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The number, kept between two others.</source>
      <translation>El número, limitado entre otros dos.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The number that share of the way from x to y.</source>
      <translation>El número en esa fracción del camino de x a y.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The point that share of the way from a to b.</source>
      <translation>El punto en esa fracción del camino de a a b.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The square root.</source>
      <translation>La raíz cuadrada.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>The number rounded down.</source>
      <translation>El número redondeado hacia abajo.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>A number from 0 up to 1, drawn from the seed anew in each tick.</source>
      <translation>Un número de 0 a menos de 1, sacado de la semilla de nuevo en cada tick.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>Whether no wall stands between two points, however far apart they are.</source>
      <translation>Si no hay pared entre dos puntos, por lejos que estén.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_functions.cpp" />
      <source>Metres to walk between two points; infinite if no path leads there.</source>
      <translation>Metros a pie entre dos puntos; infinito si no hay ruta.</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>an operator or the end was expected</source>
      <translation>se esperaba un operador o el final</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>"%1" was expected</source>
      <translation>se esperaba "%1"</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a script may have %1 terms at most</source>
      <translation>un script puede tener como máximo %1 términos</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a script may be nested %1 deep at most</source>
      <translation>un script puede tener como máximo %1 niveles de anidamiento</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a chain of comparisons cannot stand in the middle of another</source>
      <translation>una cadena de comparaciones no puede estar en medio de otra</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a point has only .x and .y</source>
      <translation>un punto solo tiene .x e .y</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>there is no function "%1"</source>
      <translation>no existe la función "%1"</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>%1 is written %2</source>
      <translation>%1 se escribe %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>only a tree can call %1</source>
      <translation>solo un árbol puede llamar a %1</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a name, a number or a text was expected</source>
      <translation>se esperaba un nombre, un número o un texto</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>this text has no closing quote</source>
      <translation>a este texto le falta la comilla de cierre</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>this number is malformed or too large</source>
      <translation>este número está mal formado o es demasiado grande</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>a script may have %1 characters at most</source>
      <translation>un script puede tener como máximo %1 caracteres</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_parser.cpp" />
      <source>at character %1 of "%2": %3</source>
      <translation>en el carácter %1 de "%2": %3</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>a point</source>
      <translation>un punto</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>a text</source>
      <translation>un texto</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>a number</source>
      <translation>un número</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, but %2 is needed here</source>
      <translation>%1, pero aquí hace falta %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1 is %2</source>
      <translation>%1 es %2</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, which is neither above nor below anything; compare its length(), or a distance()</source>
      <translation>%1, que no es mayor ni menor que nada; compara su length() o una distance()</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, which has no bits</source>
      <translation>%1, que no tiene bits</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, and only a point has .x and .y</source>
      <translation>%1, y solo un punto tiene .x e .y</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1 and %2, but only a point can be added to a point or taken from it</source>
      <translation>%1 y %2, pero a un punto solo se le puede sumar o restar un punto</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, which nothing can be divided by</source>
      <translation>%1, y nada se puede dividir por eso</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1 and %2, but a point can only be multiplied or divided by a number</source>
      <translation>%1 y %2, pero un punto solo se puede multiplicar o dividir por un número</translation>
    </message>
    <message>
      <location filename="../core/behavior/script_types.cpp" />
      <source>%1, but %2 needs %3 there</source>
      <translation>%1, pero %2 necesita ahí %3</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>running</source>
      <translation>en curso</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>succeeded</source>
      <translation>éxito</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>failed</source>
      <translation>fallo</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>skipped</source>
      <translation>omitido</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>halted</source>
      <translation>detenido</translation>
    </message>
    <message>
      <location filename="../core/behavior/trace.cpp" />
      <source>not ticked</source>
      <translation>sin tick</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>%1 has two states named "%2"</source>
      <translation>%1 tiene dos estados llamados "%2"</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>%1 stands directly under a StateMachine; put it into a State</source>
      <translation>%1 está justo debajo de un StateMachine; ponlo en un State</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>%1 stands directly under a Utility; put it into an Option</source>
      <translation>%1 está justo debajo de un Utility; ponlo en un Option</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>the state %1 may have one child besides its transitions; put them into a Sequence</source>
      <translation>el estado %1 puede tener un hijo además de sus transiciones; ponlos en un Sequence</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>%1 has no state "%2"</source>
      <translation>%1 no tiene el estado "%2"</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>"on" takes success, failure or end, and no key</source>
      <translation>"on" admite success, failure o end, pero no una clave</translation>
    </message>
    <message>
      <location filename="../core/behavior/tree_checks.cpp" />
      <source>a Transition needs "if", "on" or both</source>
      <translation>un Transition necesita "if", "on" o ambos</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>(%1, %2)</source>
      <translation>(%1, %2)</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>true</source>
      <translation>true</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>false</source>
      <translation>false</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>infinite</source>
      <translation>infinito</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>number %1</source>
      <translation>número %1</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>'%1'</source>
      <translation>'%1'</translation>
    </message>
    <message>
      <location filename="../core/behavior/value.cpp" />
      <source>a text too long to show</source>
      <translation>un texto demasiado largo para mostrarlo</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>the run broke off: %1</source>
      <translation>la ejecución se interrumpió: %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>it belongs to another experiment than %1: the map, trees, rules, seeds or number of shards differ</source>
      <translation>pertenece a un experimento distinto del de %1: difieren el mapa, los árboles, las reglas, las semillas o el número de fragmentos</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>it is shard %1, and so is %2</source>
      <translation>es el fragmento %1, igual que %2</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>it is incomplete; run its command again to finish it. Runs missing: %1</source>
      <translation>está incompleto; vuelve a ejecutar su comando para terminarlo. Ejecuciones que faltan: %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch.cpp" />
      <source>shard %1 is missing</source>
      <translation>falta el fragmento %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>"%1" does not fit the rest of the file</source>
      <translation>"%1" no concuerda con el resto del archivo</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>it is not a file of results, as "botscope batch -o" writes them</source>
      <translation>no es un archivo de resultados como los que escribe "botscope batch -o"</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>it has version %1 of the format, and this program reads up to %2</source>
      <translation>tiene la versión %1 del formato, y este programa lee hasta la %2</translation>
    </message>
    <message>
      <location filename="../core/experiment/batch_file.cpp" />
      <source>it is damaged: %1</source>
      <translation>está dañado: %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>the game ended with the status %1</source>
      <translation>el juego terminó con el estado %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>the game was ended by the signal %1</source>
      <translation>el juego terminó por la señal %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>a quote is not closed in the command %1</source>
      <translation>hay unas comillas sin cerrar en el comando %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>the command is empty</source>
      <translation>el comando está vacío</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>%1 cannot be started: %2</source>
      <translation>no se puede iniciar %1: %2</translation>
    </message>
    <message>
      <location filename="../core/experiment/child_process.cpp" />
      <source>the game did not end within %1 s</source>
      <translation>el juego no terminó en %1 s</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>its log: %1</source>
      <translation>su log: %1</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>its log has no total "%1"</source>
      <translation>su log no tiene ningún total "%1"</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>its score is not a number</source>
      <translation>su puntuación no es un número</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>an experiment has %1 runs at most</source>
      <translation>un experimento tiene como máximo %1 ejecuciones</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>the command %1 has no {seed}, so its runs may all be the same</source>
      <translation>el comando %1 no tiene {seed}, así que sus ejecuciones pueden ser todas iguales</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>no shell reads the command, so the game gets %1 as an argument</source>
      <translation>ningún shell lee el comando, así que el juego recibe %1 como argumento</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>a command from a file of results is never run</source>
      <translation>un comando de un archivo de resultados nunca se ejecuta</translation>
    </message>
    <message>
      <location filename="../core/experiment/own_game.cpp" />
      <source>the game has written no log; it must write to {log}, or else to its standard output</source>
      <translation>el juego no ha escrito ningún log; debe escribir en {log} o, si no, en su salida estándar</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>"%1" is not a shard such as 2/8, counted from 1</source>
      <translation>"%1" no es un fragmento como 2/8, contado desde 1</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>"%1" is not a range of seeds such as 1..200</source>
      <translation>"%1" no es un rango de semillas como 1..200</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>"%1" is not a list of values such as 1,2,4 or 0..10:2</source>
      <translation>"%1" no es una lista de valores como 1,2,4 o 0..10:2</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>a sweep has %1 values at most</source>
      <translation>un barrido tiene como máximo %1 valores</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>%1 has no sides to swap</source>
      <translation>%1 no tiene bandos que intercambiar</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>%1 has only one side, so it cannot be played against itself</source>
      <translation>%1 tiene un solo bando, así que no puede jugarse contra sí mismo</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>to stop when it is sure, an experiment must compare two things: tree A with tree B, two values, or a tree with a different opponent</source>
      <translation>para detenerse cuando esté seguro, un experimento debe comparar dos cosas: el árbol A con el árbol B, dos valores o un árbol con un rival distinto</translation>
    </message>
    <message>
      <location filename="../core/experiment/plan.cpp" />
      <source>to stop when it is sure, an experiment needs %1 seeds or more</source>
      <translation>para detenerse cuando esté seguro, un experimento necesita %1 semillas o más</translation>
    </message>
    <message>
      <location filename="../core/experiment/resuming.cpp" />
      <source>it holds another batch that is unfinished; finish that, remove the file, or write to another</source>
      <translation>contiene otro lote sin terminar; termínalo, elimina el archivo o escribe en otro</translation>
    </message>
    <message>
      <location filename="../core/experiment/resuming.cpp" />
      <source>this build or its plugins simulate differently, so all runs are made again</source>
      <translation>esta compilación o sus plugins simulan de otra forma, así que se repiten todas las ejecuciones</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>The points and the heat maps by side cover %1 of the %2 runs: an earlier Botscope made the others.</source>
      <translation>Los puntos y los mapas de calor por bando abarcan %1 de las %2 ejecuciones: las demás son de un Botscope anterior.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>The points that the seeds place</source>
      <translation>Los puntos que colocan las semillas</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>All points</source>
      <translation>Todos los puntos</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>No match has been played yet.</source>
      <translation>Aún no se ha jugado ninguna partida.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>No bias is proven, though the interval leaves room for one; more seeds narrow it.</source>
      <translation>No se demuestra ninguna ventaja, aunque el intervalo deja margen para una; más semillas lo estrechan.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>The teams differ and keep their sides, so this does not tell whether the map is fair.</source>
      <translation>Los equipos son distintos y no cambian de bando, así que esto no dice si el mapa es justo.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>Every match is a draw.</source>
      <translation>Todas las partidas acaban en empate.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>The map favours red.</source>
      <translation>El mapa favorece al rojo.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>The map favours blue.</source>
      <translation>El mapa favorece al azul.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>Too few seeds to tell whether the map is fair.</source>
      <translation>Hay muy pocas semillas para saber si el mapa es justo.</translation>
    </message>
    <message>
      <location filename="../core/experiment/sides.cpp" />
      <source>%1 Red wins %2% of the matches (95% interval %3 to %4), and blue %5% (%6 seeds).</source>
      <translation>%1 El rojo gana el %2% de las partidas (intervalo del 95%: de %3 a %4), y el azul el %5% (%6 semillas).</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>Means, with their 95% confidence intervals</source>
      <translation>Medias, con sus intervalos de confianza del 95%</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 Points above 0 speak for %2.</source>
      <translation>%1 Los puntos por encima de 0 favorecen a %2.</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 What is compared is the lead: a tree's score less its opponent's.</source>
      <translation>%1 Lo que se compara es la ventaja: la puntuación de un árbol menos la de su rival.</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 The test stopped as soon as it was sure. Its interval allows for that, but its mean tends to be too large.</source>
      <translation>%1 La prueba se detuvo en cuanto estuvo segura. Su intervalo lo tiene en cuenta, pero su media tiende a ser demasiado grande.</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>Too few seeds to compare %1 with %2.</source>
      <translation>No hay suficientes semillas para comparar %1 con %2.</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>Too few seeds to compare %1 with %2: the difference is %3 points with each of the %4.</source>
      <translation>No hay suficientes semillas para comparar %1 con %2: la diferencia es de %3 puntos con cada una de las %4.</translation>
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
      <translation>%1 supera a %2 en %3 puntos por ejecución (intervalo del 95%: de %4 a %5; %6; %7 semillas).</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>No significant difference between %1 and %2: %3 points a run (95% interval %4 to %5; %6; %7 seeds).</source>
      <translation>No hay diferencia significativa entre %1 y %2: %3 puntos por ejecución (intervalo del 95%: de %4 a %5; %6; %7 semillas).</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>%1 (%2 to %3)</source>
      <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>"%1" is not a requirement such as win_rate&gt;=0.7</source>
      <translation>"%1" no es un requisito como win_rate&gt;=0.7</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>there is no figure "%1"; there are %2</source>
      <translation>no existe la métrica "%1"; existen %2</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>the requirement %1 is not met: this batch has no %2, or too few seeds to tell it</source>
      <translation>no se cumple el requisito %1: este lote no tiene %2, o tiene muy pocas semillas para calcularlo</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>the requirement %1 is not met: this batch has no %2</source>
      <translation>no se cumple el requisito %1: este lote no tiene %2</translation>
    </message>
    <message>
      <location filename="../core/experiment/summary.cpp" />
      <source>the requirement %1 is not met: %2 is %3</source>
      <translation>no se cumple el requisito %1: %2 es %3</translation>
    </message>
    <message>
      <location filename="../core/explain/changes.cpp" />
      <source>%1 went from %2 to %3</source>
      <translation>%1 pasó de %2 a %3</translation>
    </message>
    <message>
      <location filename="../core/explain/changes.cpp" />
      <source>the limit of %1</source>
      <translation>el límite de %1</translation>
    </message>
    <message>
      <location filename="../core/explain/changes.cpp" />
      <source>its override has ended</source>
      <translation>la intervención sobre él ha terminado</translation>
    </message>
    <message>
      <location filename="../core/explain/changes.cpp" />
      <source>it was done</source>
      <translation>terminó</translation>
    </message>
    <message>
      <location filename="../core/explain/changes.cpp" />
      <source>it went from %1 to %2</source>
      <translation>pasó de "%1" a "%2"</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 is true</source>
      <translation>%1 es verdadero</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 is false</source>
      <translation>%1 es falso</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>it would win, but the runner-up is taken</source>
      <translation>ganaría, pero se toma la segunda opción</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 is not a number</source>
      <translation>%1 no es un número</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>its score is minus infinity</source>
      <translation>su puntuación es menos infinito</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>a test failed</source>
      <translation>falló una prueba</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>score %1</source>
      <translation>puntuación %1</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>score %1: a tie</source>
      <translation>puntuación %1: empate</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>score %1: %2 less</source>
      <translation>puntuación %1: %2 menos</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>score %1: %2 more</source>
      <translation>puntuación %1: %2 más</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 m: a tie</source>
      <translation>%1 m: empate</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 m: %2 farther</source>
      <translation>%1 m: %2 más lejos</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 m: %2 nearer</source>
      <translation>%1 m: %2 más cerca</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>its rank passes over the nearer ones</source>
      <translation>su rank salta los más cercanos</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>it had no candidate</source>
      <translation>no tenía ningún candidato</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>of %1 it ruled out %2</source>
      <translation>de %1 descartó %2</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>it chose %1 among %2</source>
      <translation>eligió %1 entre %2</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>and %1 more</source>
      <translation>y %1 más</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>and %1 more; in all it ruled out %2</source>
      <translation>y %1 más; en total descartó %2</translation>
    </message>
    <message>
      <location filename="../core/explain/choice_facts.cpp" />
      <source>%1 (at tick %2)</source>
      <translation>%1 (en el tick %2)</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be %2</source>
      <translation>%1, debe ser %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be other than %2</source>
      <translation>%1, debe ser distinto de %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be below %2</source>
      <translation>%1, debe ser menor que %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be at most %2</source>
      <translation>%1, debe ser como máximo %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be above %2</source>
      <translation>%1, debe ser mayor que %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, needs to be at least %2</source>
      <translation>%1, debe ser al menos %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, the same as %2</source>
      <translation>%1, igual que %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, other than %2</source>
      <translation>%1, distinto de %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, below %2</source>
      <translation>%1, menor que %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, at most %2</source>
      <translation>%1, como máximo %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, above %2</source>
      <translation>%1, mayor que %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, at least %2</source>
      <translation>%1, al menos %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1: %2 too high</source>
      <translation>%1: %2 de más</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1: %2 too low</source>
      <translation>%1: %2 de menos</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1 was %2</source>
      <translation>%1 era %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1 (%2, where %3)</source>
      <translation>%1 (%2, donde %3)</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1, so %2</source>
      <translation>%1, así que %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>the script says true</source>
      <translation>el script da true</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>the script says false</source>
      <translation>el script da false</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1; or %2</source>
      <translation>%1; o %2</translation>
    </message>
    <message>
      <location filename="../core/explain/condition_facts.cpp" />
      <source>%1 and %2</source>
      <translation>%1 y %2</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>%1 and %2 more</source>
      <translation>%1 y %2 más</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>in tick %1, %2</source>
      <translation>en el tick %1, %2</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>these leaves have no mock, so they succeed: %1</source>
      <translation>estas hojas no tienen mock, así que tienen éxito: %1</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>these keys have no mock, so they are not set: %1</source>
      <translation>estas claves no tienen mock, así que quedan sin definir: %1</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>these names have no mock and are not declared as enums, so they are not set: %1</source>
      <translation>estos nombres no tienen mock ni están declarados como enums, así que no tienen valor: %1</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>%1 will fail: %2</source>
      <translation>%1 fallará: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>these nodes are not known, so they run their children as a Sequence does: %1</source>
      <translation>estos nodos no se conocen, así que ejecutan sus hijos como un Sequence: %1</translation>
    </message>
    <message>
      <location filename="../core/explain/dry_run.cpp" />
      <source>the mock "%1" names no node</source>
      <translation>el mock "%1" no corresponde a ningún nodo</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>%1, since tick %2 (it interrupted %3)</source>
      <translation>%1, desde el tick %2 (interrumpió a %3)</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>No decision yet: the run has not started</source>
      <translation>Aún no hay decisión: la ejecución no ha empezado</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>No decision yet: the agent has only just appeared</source>
      <translation>Aún no hay decisión: el agente acaba de aparecer</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>No decision: no node ran in this tick</source>
      <translation>Sin decisión: ningún nodo se ejecutó en este tick</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>No decision: the agent is dead</source>
      <translation>Sin decisión: el agente está muerto</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>No action, since tick %1</source>
      <translation>Sin acción, desde el tick %1</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>%1, since tick %2 (before that, %3)</source>
      <translation>%1, desde el tick %2 (antes, %3)</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>%1 is taken to act like %2, as declared</source>
      <translation>se supone que %1 actúa como %2, según lo declarado</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>%1 is not known, so how it treats its children is a guess</source>
      <translation>%1 no se conoce, así que cómo trata a sus hijos es una suposición</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>%1 goes on in the next tick</source>
      <translation>%1 continúa en el siguiente tick</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation.cpp" />
      <source>It did not think in this tick. These are its reasons of tick %1.</source>
      <translation>No pensó en este tick. Estas son sus razones del tick %1.</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation_text.cpp" />
      <source>because  %1: %2</source>
      <translation>porque  %1: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation_text.cpp" />
      <source>Faults</source>
      <translation>Fallos de ejecución</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation_text.cpp" />
      <source>Passed over</source>
      <translation>Descartados</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation_text.cpp" />
      <source>Changed at tick %1</source>
      <translation>Cambios en el tick %1</translation>
    </message>
    <message>
      <location filename="../core/explain/explanation_text.cpp" />
      <source>Guessed</source>
      <translation>Supuesto</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>the score of %1 is not a number</source>
      <translation>la puntuación de %1 no es un número</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1: %2, where %3</source>
      <translation>%1: %2, donde %3</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 cannot use the value of a port</source>
      <translation>%1 no puede usar el valor de un puerto</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>the key %1 in its port %2</source>
      <translation>la clave %1 de su puerto %2</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 uses "%2", which is no sense, rule or key of the tree</source>
      <translation>%1 usa "%2", que no es una percepción, una regla ni una clave del árbol</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 has more than the %2 candidates that a Choose may have; give it a smaller radius</source>
      <translation>%1 tiene más de los %2 candidatos que admite un Choose; dale un radio menor</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 goes beyond the %2 candidates that an agent may weigh in one tick</source>
      <translation>%1 supera los %2 candidatos que un agente puede sopesar en un tick</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 goes beyond the %2 paths that an agent may measure in one tick</source>
      <translation>%1 supera las %2 rutas que un agente puede medir en un tick</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 reads "%2", which is kept only if the tree names it; give the leaf a port with the default {%2}</source>
      <translation>%1 lee "%2", que solo se mantiene si el árbol lo nombra; dale a la hoja un puerto con el valor predeterminado {%2}</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 writes "%2", which a tree cannot change</source>
      <translation>%1 escribe "%2", que un árbol no puede cambiar</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 asks for "%2", which is no kind of candidate and no fact of this game</source>
      <translation>%1 pide "%2", que no es un tipo de candidato ni un dato de este juego</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 draws a shape whose numbers do not fit its form, or more than %2 numbers in a tick</source>
      <translation>%1 dibuja una forma con números que no le corresponden, o más de %2 números en un tick</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 threw an exception</source>
      <translation>%1 lanzó una excepción</translation>
    </message>
    <message>
      <location filename="../core/explain/faults.cpp" />
      <source>%1 threw an exception: %2</source>
      <translation>%1 lanzó una excepción: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it waits for work to end, but %1 has none</source>
      <translation>espera a que termine un trabajo, pero %1 no tiene ninguno</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it waits for %1 to succeed</source>
      <translation>espera a que %1 tenga éxito</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it waits for %1 to fail</source>
      <translation>espera a que %1 falle</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it waits for %1 to end</source>
      <translation>espera a que %1 termine</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it follows in the next tick</source>
      <translation>se sigue en el próximo tick</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>another transition comes first</source>
      <translation>otra transición va antes</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>%1 has only just been entered, and tests it from the next tick on</source>
      <translation>acaba de entrar en %1, que la comprueba a partir del próximo tick</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>to %1 (%2)</source>
      <translation>a %1 (%2)</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>no transition leads there from %1, nor from any state that can follow it</source>
      <translation>ninguna transición lleva allí desde %1, ni desde un estado que pueda seguirle</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>no transition leads there from %1; the shortest way is %2</source>
      <translation>ninguna transición lleva allí desde %1; el camino más corto es %2</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it was not tested in this tick</source>
      <translation>no se comprobó en este tick</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>%1 succeeded</source>
      <translation>%1 tuvo éxito</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>%1 failed</source>
      <translation>%1 falló</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>In %1 since tick %2, from %3: it was forced</source>
      <translation>En %1 desde el tick %2, viniendo de %3: se forzó</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>In %1 since tick %2, when %3 started</source>
      <translation>En %1 desde el tick %2, cuando empezó %3</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>In %1 since tick %2, from %3: %4</source>
      <translation>En %1 desde el tick %2, tras %3: %4</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it was not ticked</source>
      <translation>no recibió tick</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it went on to %1: %2</source>
      <translation>pasó a %1: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/machine_facts.cpp" />
      <source>it stays in %1: %2</source>
      <translation>sigue en %1: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>leaf "%1"</source>
      <translation>hoja "%1"</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>it needs a text with one letter for each tick, S, F or R, such as "RRS"</source>
      <translation>necesita un texto con una letra por tick, S, F o R, como "RRS"</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>value %1 must be a number, a text, a point such as [3, 4], true, false or null</source>
      <translation>el valor %1 debe ser un número, un texto, un punto como [3, 4], true, false o null</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>key "%1"</source>
      <translation>clave "%1"</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>"%1" must be an object, with an entry for each name</source>
      <translation>"%1" debe ser un objeto, con una entrada por nombre</translation>
    </message>
    <message>
      <location filename="../core/explain/mocks_json.cpp" />
      <source>mocks are an object with "leaves", "blackboard" or both</source>
      <translation>los mocks son un objeto con "leaves", "blackboard" o ambos</translation>
    </message>
    <message>
      <location filename="../core/explain/notes.cpp" />
      <source>%1 is cooling down for another %2 s, until tick %3</source>
      <translation>%1 se enfría otros %2 s, hasta el tick %3</translation>
    </message>
    <message>
      <location filename="../core/explain/notes.cpp" />
      <source>%1 is still waiting, for another %2 s, until tick %3</source>
      <translation>%1 sigue esperando otros %2 s, hasta el tick %3</translation>
    </message>
    <message>
      <location filename="../core/explain/ranking.h" />
      <source>ruled out: %1</source>
      <translation>descartado: %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 succeeded, but needs to fail</source>
      <translation>%1 tuvo éxito, pero debe fallar</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is running</source>
      <translation>%1 está en curso</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 was skipped</source>
      <translation>%1 se omitió</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>switched off</source>
      <translation>desactivado</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>halted by its %1</source>
      <translation>detenido por su %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>skipped by its %1</source>
      <translation>omitido por su %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>failed by its %1</source>
      <translation>forzado a fallar por su %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>succeeded by its %1</source>
      <translation>forzado a tener éxito por su %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is not set, and only := creates a key</source>
      <translation>%1 no está definida, y solo := crea una clave</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 cannot choose, since its condition was skipped</source>
      <translation>%1 no puede elegir, porque su condición se omitió</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 was forced to succeed</source>
      <translation>se forzó el éxito de %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 was forced to fail</source>
      <translation>se forzó el fallo de %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is mocked: %2</source>
      <translation>%1 usa un mock: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has been written</source>
      <translation>se ha escrito %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has not been written since %2 last looked</source>
      <translation>no se ha escrito %1 desde la última consulta de %2</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 ran out of time after %2 s</source>
      <translation>a %1 se le agotó el tiempo tras %2 s</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 ran out of time</source>
      <translation>%1 agotó su tiempo</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 waits for a transition</source>
      <translation>%1 espera una transición</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is still waiting</source>
      <translation>%1 sigue esperando</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 waits until its child is due again</source>
      <translation>%1 espera hasta que vuelva a tocarle a su hijo</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has come to the end of its children, and does not wrap around</source>
      <translation>%1 ha llegado al final de sus hijos, y no vuelve a empezar</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 always fails</source>
      <translation>%1 siempre falla</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 always succeeds</source>
      <translation>%1 siempre tiene éxito</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has had its one run</source>
      <translation>%1 ya tuvo su única ejecución</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has no item left</source>
      <translation>a %1 no le quedan elementos</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 has no turn left to give</source>
      <translation>a %1 no le quedan turnos que dar</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is overridden</source>
      <translation>%1 está intervenido</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is held back until tick %2</source>
      <translation>%1 está retenido hasta el tick %2</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is forced until tick %2</source>
      <translation>%1 está forzado hasta el tick %2</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>passed over, since %1</source>
      <translation>descartado, porque %1</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 is false but counts as true, since %2</source>
      <translation>%1 es falso, pero cuenta como verdadero, porque %2</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 (sampled)</source>
      <translation>%1 (muestreado)</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1 chose %2</source>
      <translation>%1 eligió %2</translation>
    </message>
    <message>
      <location filename="../core/explain/step_facts.cpp" />
      <source>%1; and %2 more</source>
      <translation>%1; y %2 más</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>its score is %1</source>
      <translation>su puntuación es %1</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>it scores %1, but cannot run: %2</source>
      <translation>puntúa %1, pero no puede ejecutarse: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>all</source>
      <translation>todas</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>no option of %1 has a score above 0</source>
      <translation>ninguna opción de %1 puntúa más de 0</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>its score is not on record</source>
      <translation>su puntuación no está grabada</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>%1 is ruled out</source>
      <translation>%1 queda descartada</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>%1, of which %2 is for keeping on</source>
      <translation>%1, de lo cual %2 es por continuar</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>%1 ties at %3 with %4, which comes first</source>
      <translation>%1 empata a %3 con %4, que va antes</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>%1 lost by %2: it scores %3, and %4 %5</source>
      <translation>%1 perdió por %2: puntúa %3, y %4 %5</translation>
    </message>
    <message>
      <location filename="../core/explain/utility_facts.cpp" />
      <source>%1; it would win at %2 %3</source>
      <translation>%1; ganaría con %2 %3</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it is running</source>
      <translation>está en curso</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it ran and succeeded</source>
      <translation>se ejecutó y tuvo éxito</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it was halted with the whole tree</source>
      <translation>se detuvo junto con todo el árbol</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it was halted with %1, which was %2</source>
      <translation>se detuvo junto con %1, que fue %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it was halted by %1: %2</source>
      <translation>lo detuvo %1: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it only cleans up, and nothing before it has failed</source>
      <translation>solo sirve para limpiar, y nada ha fallado antes que él</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 has no retry left</source>
      <translation>a %1 no le quedan reintentos</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1, which chose %2</source>
      <translation>%1, que eligió %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it has had its turn, and %1 holds %2 now</source>
      <translation>ya tuvo su turno, y ahora %1 retiene a %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>it has had its turn in %1</source>
      <translation>ya tuvo su turno en %1</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 holds %2</source>
      <translation>%1 retiene a %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 failed first: %2</source>
      <translation>%1 falló antes: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 succeeded without it: %2</source>
      <translation>%1 tuvo éxito sin él: %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>the program has stopped in this tick, after %1</source>
      <translation>el programa se ha detenido en este tick, después de %1</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 waits a tick after %2</source>
      <translation>%1 espera un tick después de %2</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 has a higher priority</source>
      <translation>%1 tiene mayor prioridad</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>%1 comes first and is still running</source>
      <translation>%1 va antes y sigue en curso</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>It last ran at tick %1</source>
      <translation>Se ejecutó por última vez en el tick %1</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>It has not run so far</source>
      <translation>Aún no se ha ejecutado</translation>
    </message>
    <message>
      <location filename="../core/explain/why_not.cpp" />
      <source>It has not run since tick %1, where the record of it starts</source>
      <translation>No se ha ejecutado desde el tick %1, donde empieza su registro</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Botscope map</source>
      <translation>un mapa de Botscope</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Tiled map</source>
      <translation>un mapa de Tiled</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>an LDtk project</source>
      <translation>un proyecto de LDtk</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Moving AI grid</source>
      <translation>una cuadrícula de Moving AI</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a .gppl level</source>
      <translation>un nivel .gppl</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>an image</source>
      <translation>una imagen</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a ROS map</source>
      <translation>un mapa de ROS</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a game's log</source>
      <translation>el registro de un juego</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a log of BehaviorTree.CPP</source>
      <translation>un registro de BehaviorTree.CPP</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>an SQLite database</source>
      <translation>una base de datos SQLite</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a behavior tree</source>
      <translation>un árbol de comportamiento</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a recording</source>
      <translation>una grabación</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>the results of a batch</source>
      <translation>el resultado de un lote</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a file of the type "%1"</source>
      <translation>un archivo del tipo "%1"</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>an image of the format %1 (save it as PNG)</source>
      <translation>una imagen en formato %1 (guárdala como PNG)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Tiled %1 (open the map that uses it)</source>
      <translation>un %1 de Tiled (abre el mapa que lo usa)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>one level of an LDtk project (open the project)</source>
      <translation>un nivel de un proyecto de LDtk (abre el proyecto)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Tiled project (open one of its maps)</source>
      <translation>un proyecto de Tiled (abre uno de sus mapas)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>the mocks of a dry run</source>
      <translation>un archivo con los mocks de una ejecución de prueba</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>only the pointer of Git LFS to a file (run git lfs pull)</source>
      <translation>solo el puntero de Git LFS a un archivo (ejecuta git lfs pull)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a Moving AI scenario (give it to paths --scen)</source>
      <translation>un escenario de Moving AI (pásalo a paths --scen)</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>XML whose outermost element is &lt;%1&gt;</source>
      <translation>XML cuyo elemento exterior es &lt;%1&gt;</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>JSON of another program</source>
      <translation>JSON de otro programa</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>YAML without the "image" and the "resolution" of a ROS map</source>
      <translation>YAML sin el "image" y el "resolution" de un mapa de ROS</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a binary file of no known format</source>
      <translation>un archivo binario de formato desconocido</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>a text of no known format</source>
      <translation>un texto de formato desconocido</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>it seems to be %1, which Botscope does not read</source>
      <translation>parece ser %1, que Botscope no lee</translation>
    </message>
    <message>
      <location filename="../core/file_type/file_type.cpp" />
      <source>it seems to be %1, and not %2</source>
      <translation>parece ser %1, y no %2</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>wanted</source>
      <translation>deseada</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>taken</source>
      <translation>elegida</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>unknown</source>
      <translation>desconocido</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>searched</source>
      <translation>revisada</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>to search</source>
      <translation>por revisar</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>Aim</source>
      <translation>Puntería</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>What the agent remembers</source>
      <translation>Lo que recuerda el agente</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>Path</source>
      <translation>Ruta</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>Steering forces</source>
      <translation>Fuerzas de steering</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>%1: %2 m/s²</source>
      <translation>%1: %2 m/s²</translation>
    </message>
    <message>
      <location filename="../core/frame/common_layers.cpp" />
      <source>Ruled-out velocities</source>
      <translation>Velocidades descartadas</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Red</source>
      <translation>Rojo</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Blue</source>
      <translation>Azul</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Shot</source>
      <translation>Disparo</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%1 hits %2 for %3</source>
      <translation>%1 acierta a %2 con %3 de daño</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%1 misses %2</source>
      <translation>%1 no acierta a %2</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%1 misses</source>
      <translation>%1 falla el disparo</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Death</source>
      <translation>Muerte</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%2 kills: %1</source>
      <translation>%2 mata a: %1</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%1 dies</source>
      <translation>%1 muere</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Respawn</source>
      <translation>Reaparición</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>%1 respawns</source>
      <translation>%1 reaparece</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>share of health</source>
      <translation>fracción de salud</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Senses</source>
      <translation>Percepciones</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Paths</source>
      <translation>Rutas</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Steering</source>
      <translation>Steering</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Rules</source>
      <translation>Reglas</translation>
    </message>
    <message>
      <location filename="../core/frame/common_tables.cpp" />
      <source>Recording</source>
      <translation>Grabación</translation>
    </message>
    <message>
      <location filename="../core/frame/frame.cpp" />
      <source>(%1)</source>
      <translation>(%1)</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the north door of %1</source>
      <translation>la puerta norte de %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the east door of %1</source>
      <translation>la puerta este de %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the south door of %1</source>
      <translation>la puerta sur de %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the west door of %1</source>
      <translation>la puerta oeste de %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>door %2 of %1</source>
      <translation>la puerta %2 de %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the north-west corner of %1</source>
      <translation>la esquina noroeste de %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the north-east corner of %1</source>
      <translation>la esquina noreste de %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the south-east corner of %1</source>
      <translation>la esquina sureste de %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>the south-west corner of %1</source>
      <translation>la esquina suroeste de %1</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>several things are called "%1"; give a number, such as %2 or %3</source>
      <translation>varias cosas se llaman "%1"; indica un número, como %2 o %3</translation>
    </message>
    <message>
      <location filename="../core/frame/naming.cpp" />
      <source>there is nothing called "%1" at tick %2</source>
      <translation>no hay nada llamado "%1" en el tick %2</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>This run was watched over the network. It holds what was seen, and not the simulation's state, so it cannot be continued here.</source>
      <translation>Esta ejecución se observó por la red. Contiene lo que se vio, no el estado de la simulación, así que no se puede continuar aquí.</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>This run comes from a log, which holds no simulation, so it cannot be continued here.</source>
      <translation>Esta ejecución viene de un log, que no contiene ninguna simulación, así que no se puede continuar aquí.</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>The program tells only its changes of status, and the ends of its ticks are inferred. Its blackboard is sampled a moment after a tick, so it is not what a condition read.</source>
      <translation>El programa solo comunica sus cambios de estado, y los finales de sus ticks se deducen. Su blackboard se muestrea un momento después de un tick, así que no es lo que leyó una condición.</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>A log of BehaviorTree.CPP holds only changes of status. It cannot tell where the agent was, what a condition read, why a leaf failed, or which leaves were skipped, and the ends of its ticks are inferred.</source>
      <translation>Un registro de BehaviorTree.CPP solo contiene cambios de estado. No dice dónde estaba el agente, qué leyó una condición, por qué falló una hoja ni qué hojas se omitieron, y los finales de sus ticks se deducen.</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>Agent %1</source>
      <translation>Agente %1</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1 runs %2</source>
      <translation>%1 ejecuta %2</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1 has %2 %3</source>
      <translation>%1 tiene %2 = %3</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1 is moved to (%2, %3)</source>
      <translation>%1 se mueve a (%2, %3)</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>an enemy (%1) is placed at (%2, %3)</source>
      <translation>se coloca un enemigo (%1) en (%2, %3)</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1: %2 is held back for %3 s</source>
      <translation>%1: %2 se retiene durante %3 s</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1: %2 is forced for %3 s</source>
      <translation>%1: %2 se fuerza durante %3 s</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>%1: %2 takes its runner-up for %3 s</source>
      <translation>%1: %2 toma su segunda opción durante %3 s</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>an item (%1) is placed at (%2, %3)</source>
      <translation>se coloca un ítem (%1) en (%2, %3)</translation>
    </message>
    <message>
      <location filename="../core/frame/scene.cpp" />
      <source>there is no agent %1; the agents are numbered 0 to %2</source>
      <translation>no existe el agente %1; los agentes se numeran de 0 a %2</translation>
    </message>
    <message>
      <location filename="../core/frame/tables.h" />
      <source>something</source>
      <translation>algo</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination.cpp" />
      <source>Domination</source>
      <translation>Dominación</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>Domination has no items, and no enemies but the other team; move a bot instead</source>
      <translation>Dominación no tiene ítems ni más enemigos que el otro equipo; mueve un bot en su lugar</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_game.cpp" />
      <source>a bot dies only by a shot, so its health must be above 0</source>
      <translation>un bot solo muere por un disparo, así que su salud debe ser mayor que 0</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Full health.</source>
      <translation>Salud máxima.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A full load of ammunition.</source>
      <translation>Una carga completa de munición.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Between two shots.</source>
      <translation>Entre dos disparos.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Until a killed bot returns at its spawn.</source>
      <translation>Hasta que un bot eliminado vuelve a su punto de aparición.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>How far a bot sees, all round.</source>
      <translation>Hasta dónde ve un bot, en todas direcciones.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A bot this near a point captures it.</source>
      <translation>Un bot a esta distancia de un punto lo captura.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A bot of the other team this near prevents that.</source>
      <translation>Un bot del otro equipo a esta distancia lo impide.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>So does a bot of the owning team this near.</source>
      <translation>También lo impide un bot del equipo dueño a esta distancia.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Score for each point owned.</source>
      <translation>Puntuación por cada punto dominado.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Ammunition refills this near a resupply point.</source>
      <translation>La munición se repone a esta distancia de un punto de suministro.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Aim improves below this share of top speed.</source>
      <translation>La puntería mejora por debajo de esta fracción de la velocidad máxima.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Up to here accuracy can reach 1; beyond, it falls with the root of the distance.</source>
      <translation>Hasta aquí la precisión puede llegar a 1; más allá, cae con la raíz de la distancia.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>The time constant with which accuracy approaches its best.</source>
      <translation>La constante de tiempo con la que la precisión se acerca a su máximo.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Share of accuracy left after firing, or being shot at and missed.</source>
      <translation>Fracción de la precisión que queda tras disparar o tras recibir un disparo que no acierta.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Damage that each successful roll of a shot adds.</source>
      <translation>Daño que suma cada tirada con éxito de un disparo.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>A shot's rolls stop at this damage.</source>
      <translation>Las tiradas de un disparo terminan al llegar a este daño.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>The shipped trees attack an enemy this near.</source>
      <translation>Los árboles predefinidos atacan a un enemigo a esta distancia.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>The rookie tree fires above this accuracy.</source>
      <translation>El árbol rookie dispara por encima de esta precisión.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Rookies share out this many points nearest their spawn.</source>
      <translation>Los rookies se reparten este número de puntos, los más cercanos a su punto de aparición.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Width of a generated map.</source>
      <translation>Ancho de un mapa generado.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Height of a generated map.</source>
      <translation>Alto de un mapa generado.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Blocks on a generated map of that size.</source>
      <translation>Bloques en un mapa generado de ese tamaño.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Domination points placed on a map of that size.</source>
      <translation>Puntos de dominación colocados en un mapa de ese tamaño.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/domination_rules.cpp" />
      <source>Resupply points placed on a map of that size.</source>
      <translation>Puntos de suministro colocados en un mapa de ese tamaño.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>no enemy is in sight</source>
      <translation>no hay ningún enemigo a la vista</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>%1 is not in sight</source>
      <translation>%1 no está a la vista</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>%1 is dead</source>
      <translation>%1 está muerto</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it aims at %1; accuracy is %2, needs to be above %3</source>
      <translation>apunta a %1; la precisión es %2, debe superar %3</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it takes aim at %1, so accuracy starts from 0, and needs to be above %2</source>
      <translation>empieza a apuntar a %1, así que la precisión parte de 0, y debe superar %2</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it aims at %1; accuracy is %2, needs to be above %3, and grows only once its speed of %4 is below %5</source>
      <translation>apunta a %1; la precisión es %2, debe superar %3, y solo crece cuando su velocidad de %4 baje de %5</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it aims at %1; accuracy is %2, needs to be above %3, but reaches only %4 at this distance</source>
      <translation>apunta a %1; la precisión es %2, debe superar %3, pero a esta distancia solo llega a %4</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it aims at %1; accuracy is %2, above %3</source>
      <translation>apunta a %1; la precisión es %2, por encima de %3</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>An enemy that a Choose has found, wherever it has moved since. Any other place stands for the enemy in sight that is nearest to it.</source>
      <translation>Un enemigo que ha encontrado un Choose, esté donde esté ahora. Cualquier otro lugar representa al enemigo visible más cercano a él.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Heads for where its target will be, by default the nearest enemy in sight.</source>
      <translation>Se dirige adonde estará su objetivo; por defecto, el enemigo visible más cercano.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Metres from the enemy at which it succeeds.</source>
      <translation>Metros hasta el enemigo a los que tiene éxito.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Brakes and aims in this tick. It keeps its target while that is in sight, else takes the nearest enemy.</source>
      <translation>Frena y apunta en este tick. Mantiene su objetivo mientras lo ve; si no, toma el enemigo más cercano.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>It succeeds above this accuracy.</source>
      <translation>Tiene éxito por encima de esta precisión.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>If given, it aims at the enemy in sight that is nearest to this.</source>
      <translation>Si se indica, apunta al enemigo visible más cercano a este punto.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Fires a round at the enemy that the bot aims at in this tick.</source>
      <translation>Dispara una bala al enemigo al que apunta el bot en este tick.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it has no ammunition</source>
      <translation>no tiene munición</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it is not aiming: no Aim has run before it in this tick</source>
      <translation>no está apuntando: no se ha ejecutado antes ningún Aim en este tick</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>waiting for the gun, until tick %1</source>
      <translation>esperando al arma, hasta el tick %1</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>it fires at %1, with an accuracy of %2</source>
      <translation>dispara a %1, con una precisión de %2</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Walks towards a point without pathfinding, picking waypoints by sight and distance.</source>
      <translation>Camina hacia un punto sin buscar ruta, eligiendo puntos de paso por visibilidad y distancia.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Where to.</source>
      <translation>Adónde ir.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/leaves.cpp" />
      <source>Metres from the target at which it succeeds.</source>
      <translation>Metros hasta el objetivo a los que tiene éxito.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Its metres a second along x and y.</source>
      <translation>Sus metros por segundo en x e y.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where the nearest ally within the range of sight is, walls or not.</source>
      <translation>Dónde está el aliado más cercano dentro del alcance de visión, haya paredes o no.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How far that ally is; infinite if there is none.</source>
      <translation>A qué distancia está ese aliado; infinito si no hay ninguno.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many allies are within the range of sight, walls or not.</source>
      <translation>Cuántos aliados hay dentro del alcance de visión, haya paredes o no.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many enemies it sees.</source>
      <translation>Cuántos enemigos ve.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>The health of the nearest enemy in sight.</source>
      <translation>La salud del enemigo visible más cercano.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where the enemy in sight with the least health is.</source>
      <translation>Dónde está el enemigo visible con menos salud.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>That enemy's health.</source>
      <translation>La salud de ese enemigo.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many enemies aim at it.</source>
      <translation>Cuántos enemigos le apuntan.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Whether it was shot at in the last 2 seconds, hit or not.</source>
      <translation>Si le han disparado en los últimos 2 segundos, con o sin acierto.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Seconds since it was shot at; infinite if never in this life.</source>
      <translation>Segundos desde que le dispararon; infinito si nunca en esta vida.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where that shot came from.</source>
      <translation>De dónde vino ese disparo.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where it last saw an enemy.</source>
      <translation>Dónde vio por última vez a un enemigo.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Seconds since it saw an enemy; infinite if never.</source>
      <translation>Segundos desde que vio a un enemigo; infinito si nunca.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Its health.</source>
      <translation>Su salud.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Its rounds.</source>
      <translation>Sus balas.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Its chance to hit its target, from 0 to 1.</source>
      <translation>Su probabilidad de acertar al objetivo, de 0 a 1.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where it is.</source>
      <translation>Dónde está.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where the nearest enemy in sight is.</source>
      <translation>Dónde está el enemigo visible más cercano.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How far that enemy is; infinite if there is none.</source>
      <translation>A qué distancia está ese enemigo; infinito si no hay ninguno.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Its number within its team, from 0.</source>
      <translation>Su número dentro del equipo, desde 0.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Where its spawn is.</source>
      <translation>Dónde está su punto de aparición.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many points its team owns.</source>
      <translation>Cuántos puntos domina su equipo.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many points its team does not own.</source>
      <translation>Cuántos puntos no domina su equipo.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Whether it aims at anyone.</source>
      <translation>Si apunta a alguien.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Whether it aims at the agent that chooses.</source>
      <translation>Si apunta al agente que elige.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many allies aim at it.</source>
      <translation>Cuántos aliados le apuntan.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Whether the agent's team owns it.</source>
      <translation>Si pertenece al equipo del agente.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>Whether the other team owns it.</source>
      <translation>Si pertenece al otro equipo.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/senses.cpp" />
      <source>How many allies stand within guard_range of it.</source>
      <translation>Cuántos aliados hay a menos de guard_range de él.</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>red owns it</source>
      <translation>es del equipo rojo</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>blue owns it</source>
      <translation>es del equipo azul</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>nobody owns it</source>
      <translation>no es de nadie</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>it is behind a wall</source>
      <translation>está detrás de una pared</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>it keeps its target while that is in sight</source>
      <translation>mantiene su objetivo mientras lo ve</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>target</source>
      <translation>objetivo</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Capture</source>
      <translation>Captura</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>%1 captures %5</source>
      <translation>%1 captura %5</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Resupply</source>
      <translation>Suministro</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>%1 resupplies at %5</source>
      <translation>%1 se reabastece en %5</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>share of ammunition</source>
      <translation>fracción de munición</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>aim</source>
      <translation>puntería</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Health</source>
      <translation>Salud</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Ammunition</source>
      <translation>Munición</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Accuracy</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Score</source>
      <translation>Puntuación</translation>
    </message>
    <message>
      <location filename="../core/games/domination/tables.cpp" />
      <source>Points owned</source>
      <translation>Puntos dominados</translation>
    </message>
    <message>
      <location filename="../core/games/survival/house_search.cpp" />
      <source>Goes into a known house that is worth searching, and visits its four corners.</source>
      <translation>Entra en una casa conocida que vale la pena revisar y visita sus cuatro esquinas.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/house_search.cpp" />
      <source>Takes the house nearest to this; by default to the agent.</source>
      <translation>Toma la casa más cercana a este punto; por defecto, al agente.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/house_search.cpp" />
      <source>on the way to %1, which is %2 m away</source>
      <translation>de camino a %1, que está a %2 m</translation>
    </message>
    <message>
      <location filename="../core/games/survival/house_search.cpp" />
      <source>it knows of no house worth searching</source>
      <translation>no conoce ninguna casa que valga la pena revisar</translation>
    </message>
    <message>
      <location filename="../core/games/survival/house_search.cpp" />
      <source>it is %1 m from %2; corners after that: %3</source>
      <translation>está a %1 m de %2; esquinas después: %3</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Which kind; of several, the one with the least in it.</source>
      <translation>Qué tipo; si hay varios, el que menos contiene.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>it carries no %1</source>
      <translation>no lleva %1</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Picks up a known item within reach, and so learns its kind.</source>
      <translation>Recoge un ítem conocido a su alcance, y así averigua su tipo.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Takes the item nearest to this; by default to the agent.</source>
      <translation>Toma el ítem más cercano a este punto; por defecto, al agente.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>the inventory is full: all %1 slots are taken</source>
      <translation>el inventario está lleno: los %1 huecos están ocupados</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>no item is within reach: it knows of none</source>
      <translation>no hay ningún objeto al alcance: no conoce ninguno</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>no item is within reach: %1 is %2 m away, needs to be within %3</source>
      <translation>no hay ningún objeto al alcance: %1 está a %2 m, debe estar a %3 como mucho</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>no item is within reach: %1 is behind a wall</source>
      <translation>no hay ningún objeto al alcance: %1 está detrás de una pared</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>it picks up %1</source>
      <translation>recoge %1</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Eats food or applies a medkit.</source>
      <translation>Come o usa un botiquín.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Destroys a carried item.</source>
      <translation>Destruye un ítem que lleva.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Leaves a carried item on the ground, and remembers it with its kind.</source>
      <translation>Deja en el suelo un ítem que lleva, y lo recuerda junto con su tipo.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Fires a round the way that the agent faces.</source>
      <translation>Dispara una bala hacia donde mira el agente.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>waiting for the pistol, until tick %1</source>
      <translation>esperando a la pistola, hasta el tick %1</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Sprints in this tick. Put it before a move, in a ReactiveSequence.</source>
      <translation>Esprinta en este tick. Ponlo antes de un movimiento, en un ReactiveSequence.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>it has no stamina left: stamina is %1</source>
      <translation>no le queda resistencia: la resistencia es %1</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Dodges an enemy. Runs until it reaches the point that it chose.</source>
      <translation>Esquiva a un enemigo. Sigue en curso hasta llegar al punto que eligió.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Where the enemy is.</source>
      <translation>Dónde está el enemigo.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>How far to dodge, as a share of the sight range.</source>
      <translation>Cuánto se aparta, como fracción del alcance de la vista.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/leaves.cpp" />
      <source>Walks to the part of the world that it has not visited for longest.</source>
      <translation>Camina a la parte del mundo que lleva más tiempo sin visitar.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Its energy.</source>
      <translation>Su energía.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Its stamina.</source>
      <translation>Su resistencia.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The rounds in all its pistols.</source>
      <translation>Las balas de todas sus pistolas.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>A point behind its back, to turn round to.</source>
      <translation>Un punto a su espalda, hacia el que girarse.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Seconds since it was bitten; infinite if never.</source>
      <translation>Segundos desde que lo mordieron; infinito si nunca ocurrió.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Where the nearest enemy in view is.</source>
      <translation>Dónde está el enemigo visible más cercano.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>'normal', 'runner' or 'heavy'.</source>
      <translation>'normal', 'runner' o 'heavy'.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How far the nearest unidentified item in view is.</source>
      <translation>A qué distancia está el ítem visible sin identificar más cercano.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How far the nearest known house worth searching is; 0 inside it.</source>
      <translation>A qué distancia está la casa conocida más cercana que vale la pena revisar; 0 dentro de ella.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>Where the active checkpoint is.</source>
      <translation>Dónde está el punto de control activo.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How far it is.</source>
      <translation>A qué distancia está.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How much food it carries.</source>
      <translation>Cuánta comida lleva.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The energy in the smallest of it.</source>
      <translation>La energía de la ración más pequeña.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many medkits it carries.</source>
      <translation>Cuántos botiquines lleva.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The health in the smallest of them.</source>
      <translation>La salud del más pequeño de ellos.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many loaded pistols it carries.</source>
      <translation>Cuántas pistolas cargadas lleva.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many empty pistols it carries.</source>
      <translation>Cuántas pistolas vacías lleva.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How much garbage it carries.</source>
      <translation>Cuánta basura lleva.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many items it carries beyond what it aims to.</source>
      <translation>Cuántos ítems lleva por encima de los que se propone llevar.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>How many inventory slots are empty.</source>
      <translation>Cuántas casillas del inventario están vacías.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>A step of one metre the way that it faces.</source>
      <translation>Un paso de un metro hacia donde mira.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/senses.cpp" />
      <source>The hits that it takes to kill the nearest enemy in view.</source>
      <translation>Los impactos necesarios para matar al enemigo visible más cercano.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival.cpp" />
      <source>Survival</source>
      <translation>Supervivencia</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_game.cpp" />
      <source>the survivor carries no pistol at this tick; place one beside it instead</source>
      <translation>el superviviente no lleva pistola en este tick; mejor coloca una a su lado</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Side of a generated world.</source>
      <translation>Lado de un mundo generado.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Houses in a generated world of that size.</source>
      <translation>Casas en un mundo generado de ese tamaño.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Shortest side of a generated house.</source>
      <translation>Lado mínimo de una casa generada.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Longest side of a generated house.</source>
      <translation>Lado máximo de una casa generada.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Thickness of a generated house's walls.</source>
      <translation>Grosor de las paredes de una casa generada.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Narrowest generated door.</source>
      <translation>Ancho mínimo de una puerta generada.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Widest generated door.</source>
      <translation>Ancho máximo de una puerta generada.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Checkpoints placed on a map that has none.</source>
      <translation>Puntos de control colocados en un mapa que no tiene ninguno.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How near counts as reaching a checkpoint.</source>
      <translation>Distancia a la que un punto de control cuenta como alcanzado.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Score for reaching a checkpoint.</source>
      <translation>Puntuación por alcanzar un punto de control.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Score for picking an item up for the first time.</source>
      <translation>Puntuación por recoger un ítem por primera vez.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Score for killing an enemy.</source>
      <translation>Puntuación por matar a un enemigo.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>A run ends here even if the agent lives.</source>
      <translation>La ejecución termina aquí aunque el agente siga vivo.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Full energy.</source>
      <translation>Energía máxima.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Full stamina.</source>
      <translation>Resistencia máxima.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Sprinting multiplies the speed by this.</source>
      <translation>Esprintar multiplica la velocidad por este valor.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Stamina that sprinting takes.</source>
      <translation>Resistencia que se gasta al esprintar.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Stamina that walking restores.</source>
      <translation>Resistencia que se recupera al caminar.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Inventory slots.</source>
      <translation>Casillas del inventario.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far the agent reaches for an item.</source>
      <translation>A qué distancia alcanza el agente un ítem.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Whole width of the cone of sight.</source>
      <translation>Apertura total del cono de visión.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far the agent sees.</source>
      <translation>Hasta dónde ve el agente.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Energy lost.</source>
      <translation>Energía que se pierde.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Health lost while energy is zero.</source>
      <translation>Salud que se pierde mientras la energía es cero.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>From a house's outer faces to the corners searched.</source>
      <translation>Desde las caras exteriores de una casa hasta las esquinas que se revisan.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Until a searched house is worth searching again.</source>
      <translation>Hasta que vale la pena volver a revisar una casa.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Evade widens the enemy's bearing by this.</source>
      <translation>Evade amplía en este valor el ángulo hacia el enemigo.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>The shipped trees fire when aimed this well.</source>
      <translation>Los árboles predefinidos disparan al apuntar con esta exactitud.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Health that starts an emergency search.</source>
      <translation>Salud que inicia una búsqueda de emergencia.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Energy that starts an emergency search.</source>
      <translation>Energía que inicia una búsqueda de emergencia.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Food that the agent aims to carry.</source>
      <translation>Comida que el agente se propone llevar.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Medkits that the agent aims to carry.</source>
      <translation>Botiquines que el agente se propone llevar.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Pistols that the agent aims to carry.</source>
      <translation>Pistolas que el agente se propone llevar.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Items placed on a map that has none.</source>
      <translation>Ítems colocados en un mapa que no tiene ninguno.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Until a used or destroyed item is replaced.</source>
      <translation>Hasta que se repone un ítem usado o destruido.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of medkits among items of no given kind.</source>
      <translation>Peso de los botiquines entre los ítems sin tipo indicado.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of food among them.</source>
      <translation>Peso de la comida entre ellos.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of pistols among them.</source>
      <translation>Peso de las pistolas entre ellos.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of garbage among them.</source>
      <translation>Peso de la basura entre ellos.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Least health in a medkit.</source>
      <translation>Salud mínima de un botiquín.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Most health in a medkit.</source>
      <translation>Salud máxima de un botiquín.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Least energy in food.</source>
      <translation>Energía mínima de la comida.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Most energy in food.</source>
      <translation>Energía máxima de la comida.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Fewest rounds in a pistol.</source>
      <translation>Mínimo de balas de una pistola.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Most rounds in a pistol.</source>
      <translation>Máximo de balas de una pistola.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far a shot carries.</source>
      <translation>Alcance de un disparo.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Enemies at the start, on a map that has none.</source>
      <translation>Enemigos al inicio, en un mapa que no tiene ninguno.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Between new enemies; 0 for none.</source>
      <translation>Entre enemigos nuevos; 0 para ninguno.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Their number stops growing here.</source>
      <translation>Su número deja de crecer aquí.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of normal ones among enemies of no given kind.</source>
      <translation>Peso de los normales entre los enemigos sin tipo indicado.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of runners among them.</source>
      <translation>Peso de los corredores entre ellos.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Weight of heavy ones among them.</source>
      <translation>Peso de los pesados entre ellos.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Speed of a normal enemy.</source>
      <translation>Velocidad de un enemigo normal.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Speed of a runner.</source>
      <translation>Velocidad de un corredor.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Speed of a heavy enemy.</source>
      <translation>Velocidad de un enemigo pesado.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Hits that kill a normal enemy.</source>
      <translation>Impactos que matan a un enemigo normal.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Hits that kill a runner.</source>
      <translation>Impactos que matan a un corredor.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Hits that kill a heavy enemy.</source>
      <translation>Impactos que matan a un enemigo pesado.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Radius of an enemy.</source>
      <translation>Radio de un enemigo.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How far an enemy sees, all round.</source>
      <translation>Hasta dónde ve un enemigo, en todas direcciones.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>How long it chases after losing sight.</source>
      <translation>Cuánto tiempo persigue tras perder de vista a su presa.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Share of its speed at which it wanders.</source>
      <translation>Fracción de su velocidad a la que deambula.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Until a killed enemy returns, out of sight.</source>
      <translation>Hasta que un enemigo eliminado vuelve, fuera de la vista.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Health that a bite takes.</source>
      <translation>Salud que quita una mordida.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>Between two bites. The enemy stands still for it.</source>
      <translation>Entre dos mordidas. El enemigo se queda quieto mientras tanto.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survival_rules.cpp" />
      <source>The gap that a bite reaches across.</source>
      <translation>La separación que alcanza una mordida.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survivor.cpp" />
      <source>The hits that it takes to kill it.</source>
      <translation>Los impactos necesarios para matarlo.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survivor.cpp" />
      <source>Whether it chases the agent.</source>
      <translation>Si persigue al agente.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survivor.cpp" />
      <source>Whether the agent sees it now.</source>
      <translation>Si el agente lo ve ahora.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/survivor.cpp" />
      <source>Seconds since it was searched; infinite if never.</source>
      <translation>Segundos desde que se revisó; infinito si nunca.</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>it was searched lately</source>
      <translation>se revisó hace poco</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>it is not in view</source>
      <translation>no está a la vista</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>it has been visited</source>
      <translation>ya se ha visitado</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>house</source>
      <translation>casa</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>corner</source>
      <translation>esquina</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>the first is the nearest to where the search began</source>
      <translation>la primera es la más cercana al inicio de la búsqueda</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>the second is the farthest from the first</source>
      <translation>la segunda es la más lejana de la primera</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>the third is the nearer to the second</source>
      <translation>la tercera es la más cercana a la segunda</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>it is the last one left</source>
      <translation>es la última que queda</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>medkit</source>
      <translation>botiquín</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>food</source>
      <translation>comida</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>pistol</source>
      <translation>pistola</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>garbage</source>
      <translation>basura</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>normal</source>
      <translation>normal</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>runner</source>
      <translation>corredor</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>heavy</source>
      <translation>pesado</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Bite</source>
      <translation>Mordida</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%2 is bitten (%1) for %3</source>
      <translation>%2 recibe una mordida (%1) con %3 de daño</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Pickup</source>
      <translation>Recogida</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%1 picks up: %2 (%3)</source>
      <translation>%1 recoge: %2 (%3)</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Use</source>
      <translation>Uso</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%1 uses: %2 (%3)</source>
      <translation>%1 usa: %2 (%3)</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Removal</source>
      <translation>Destrucción</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%1 destroys: %2</source>
      <translation>%1 destruye: %2</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Drop</source>
      <translation>Ítem soltado</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%1 drops: %2</source>
      <translation>%1 suelta: %2</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Checkpoint</source>
      <translation>Punto de control</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>%1 reaches %5</source>
      <translation>%1 llega a %5</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Energy</source>
      <translation>Energía</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>Stamina</source>
      <translation>Resistencia</translation>
    </message>
    <message>
      <location filename="../core/games/survival/tables.cpp" />
      <source>enemy %1</source>
      <translation>enemigo %1</translation>
    </message>
    <message>
      <location filename="../core/groot/attachment.cpp" />
      <source>the program has been slow to answer, so its blackboard has not been sampled throughout</source>
      <translation>el programa ha tardado en responder, así que su blackboard no se ha muestreado todo el tiempo</translation>
    </message>
    <message>
      <location filename="../core/groot/attachment.cpp" />
      <source>the program had hooks of another debugger, which were removed: %1</source>
      <translation>el programa tenía hooks de otro depurador, que se han quitado: %1</translation>
    </message>
    <message>
      <location filename="../core/groot/attachment.cpp" />
      <source>the program cannot be stopped, since its second port, %1, cannot be reached</source>
      <translation>no se puede detener el programa, porque no se alcanza su segundo puerto, %1</translation>
    </message>
    <message>
      <location filename="../core/groot/attachment.cpp" />
      <source>its blackboard cannot be read: %1</source>
      <translation>no se puede leer su blackboard: %1</translation>
    </message>
    <message>
      <location filename="../core/groot/attachment.cpp" />
      <source>the program has not confirmed that its hooks are removed; it switches them off itself after 5 s without a debugger</source>
      <translation>el programa no ha confirmado que se quitaron sus hooks; los desactiva por sí mismo tras 5 s sin depurador</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>the program's reply is malformed: %1</source>
      <translation>la respuesta del programa está mal formada: %1</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>nothing listens at %1; the program needs a Groot2Publisher, or in Nav2 enable_groot_monitoring</source>
      <translation>nada escucha en %1; el programa necesita un Groot2Publisher, o en Nav2 enable_groot_monitoring</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>%1 takes the connection and stays silent; it is frozen, or it is no Groot2 port</source>
      <translation>%1 acepta la conexión y calla; está congelado, o no es un puerto de Groot2</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>the program at %1 does not answer</source>
      <translation>el programa en %1 no responde</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>%1 has closed the connection without a reply; it is no Groot2 port, or its reply has more than %2 MiB</source>
      <translation>%1 ha cerrado la conexión sin responder; no es un puerto de Groot2, o su respuesta tiene más de %2 MiB</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>the program at %1 has left</source>
      <translation>el programa en %1 se ha ido</translation>
    </message>
    <message>
      <location filename="../core/groot/conversation.cpp" />
      <source>the program has refused the request '%1': %2</source>
      <translation>el programa ha rechazado la petición '%1': %2</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>Detached: %1.</source>
      <translation>Desconectado: %1.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>Botscope is no longer attached to %1.</source>
      <translation>Botscope ya no está conectado a %1.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>Calling %1…</source>
      <translation>Llamando a %1…</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>Waiting: %1.</source>
      <translation>Esperando: %1.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>The program at %1 is slow to answer.</source>
      <translation>El programa en %1 tarda en responder.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>The program is stopped before its next tick.</source>
      <translation>El programa está detenido antes de su próximo tick.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>The program is stopped before %1.</source>
      <translation>El programa está detenido antes de %1.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>Attached to %1. The program runs on while you pause or rewind.</source>
      <translation>Conectado a %1. El programa sigue mientras pausas o rebobinas.</translation>
    </message>
    <message>
      <location filename="../core/groot/groot_source.cpp" />
      <source>%1 Warning: %2</source>
      <translation>%1 Aviso: %2</translation>
    </message>
    <message>
      <location filename="../core/groot/link.cpp" />
      <source>cannot connect to %1: %2</source>
      <translation>no se puede conectar a %1: %2</translation>
    </message>
    <message>
      <location filename="../core/groot/program_recorder.cpp" />
      <source>its blackboard has more than %1 keys, or keeps getting new ones, so some are left out</source>
      <translation>su blackboard tiene más de %1 claves, o no deja de recibir nuevas, así que se omiten algunas</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>"%1" is no address such as 127.0.0.1:1667</source>
      <translation>"%1" no es una dirección como 127.0.0.1:1667</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>the header of its reply has %1 bytes, and not %2</source>
      <translation>la cabecera de su respuesta tiene %1 bytes, y no %2</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>it speaks version %1 of the protocol, and Botscope version %2</source>
      <translation>habla la versión %1 del protocolo, y Botscope la versión %2</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>its reply answers another request</source>
      <translation>su respuesta contesta a otra petición</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>its transitions have %1 bytes, which is no multiple of %2</source>
      <translation>sus transiciones tienen %1 bytes, que no es múltiplo de %2</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>its statuses have %1 bytes, which is no multiple of %2</source>
      <translation>sus estados tienen %1 bytes, que no es múltiplo de %2</translation>
    </message>
    <message>
      <location filename="../core/groot/protocol.cpp" />
      <source>it is no MessagePack, or has more than %1 values, %2 keys in one object or %3 levels</source>
      <translation>no es MessagePack, o tiene más de %1 valores, %2 claves en un objeto o %3 niveles</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>values may be nested %1 deep at most</source>
      <translation>los valores pueden tener como máximo %1 niveles de anidamiento</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>an object may have %1 keys at most</source>
      <translation>un objeto puede tener como máximo %1 claves</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>the file is cut off: it ends in the middle of its JSON</source>
      <translation>el archivo está truncado: termina en medio de su JSON</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>this is not valid JSON: %1</source>
      <translation>no es JSON válido: %1</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>an object in braces was expected</source>
      <translation>se esperaba un objeto entre llaves</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" is missing; is "%2" a misspelling of it?</source>
      <translation>falta "%1"; ¿está mal escrito como "%2"?</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" is missing</source>
      <translation>falta "%1"</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" must be a number</source>
      <translation>"%1" debe ser un número</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" must be above zero</source>
      <translation>"%1" debe ser mayor que cero</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" must be a text in quotes</source>
      <translation>"%1" debe ser un texto entre comillas</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" must be a list of %2 numbers</source>
      <translation>"%1" debe ser una lista de %2 números</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>"%1" must be a list in square brackets</source>
      <translation>"%1" debe ser una lista entre corchetes</translation>
    </message>
    <message>
      <location filename="../core/json/json.cpp" />
      <source>the key "%1" is not known; did you mean "%2"?</source>
      <translation>no se conoce la clave "%1"; ¿quisiste decir "%2"?</translation>
    </message>
    <message>
      <location filename="../core/json/json.h" />
      <source>"%1" cannot be "%2"</source>
      <translation>"%1" no puede ser "%2"</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it is inside a wall or too close to one; a run uses the nearest free point</source>
      <translation>está dentro de una pared o demasiado cerca de una; la ejecución usa el punto libre más cercano</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be reached from %1</source>
      <translation>no se puede alcanzar desde %1</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be reached</source>
      <translation>no se puede alcanzar</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be entered: it has no door</source>
      <translation>no se puede entrar: no tiene puerta</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>it cannot be entered: its doors are blocked or too narrow</source>
      <translation>no se puede entrar: sus puertas están bloqueadas o son demasiado estrechas</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>%1; the gap at (%2, %3) is %4 m wide, and needs to be %5 m</source>
      <translation>%1; el hueco en (%2, %3) mide %4 m de ancho, y necesita %5 m</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>the door on the side "%1" is too narrow</source>
      <translation>la puerta del lado «%1» es demasiado estrecha</translation>
    </message>
    <message>
      <location filename="../core/level/reachability.cpp" />
      <source>the map has no free space for an agent of radius %1; remove obstacles or enlarge it</source>
      <translation>el mapa no tiene espacio libre para un agente de radio %1; quita obstáculos o agrándalo</translation>
    </message>
    <message>
      <location filename="../core/live/listener.cpp" />
      <source>its last entry is cut off, and is left out</source>
      <translation>su última entrada está truncada y se omite</translation>
    </message>
    <message>
      <location filename="../core/live/listener.cpp" />
      <source>a line may have %1 MiB at most</source>
      <translation>una línea puede tener como máximo %1 MiB</translation>
    </message>
    <message>
      <location filename="../core/live/listener.cpp" />
      <source>no header has come in %1 s</source>
      <translation>no ha llegado ninguna cabecera en %1 s</translation>
    </message>
    <message>
      <location filename="../core/live/listener.cpp" />
      <source>it has been silent for %1 s, and another game waits</source>
      <translation>lleva %1 s en silencio, y otro juego espera</translation>
    </message>
    <message>
      <location filename="../core/live/listener.cpp" />
      <source>the connection was ended: %1</source>
      <translation>se cerró la conexión: %1</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>Listening has ended: %1</source>
      <translation>La escucha ha terminado: %1</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>Botscope no longer listens for the game.</source>
      <translation>Botscope ya no espera al juego.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>The game has left. Waiting for it on %1.</source>
      <translation>El juego se ha ido. Se le espera en %1.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>Waiting for a game on %1.</source>
      <translation>Esperando un juego en %1.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>The game is paused. Step it, or play to let it run on.</source>
      <translation>El juego está en pausa. Avanza paso a paso, o reproduce para que siga.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>The game is live.</source>
      <translation>El juego está en vivo.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>The game is live. It does not allow control, so it runs on while you pause.</source>
      <translation>El juego está en vivo. No permite el control, así que sigue mientras pausas.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>%1 Another game waits until this one leaves.</source>
      <translation>%1 Otro juego espera a que este se vaya.</translation>
    </message>
    <message>
      <location filename="../core/live/live_source.cpp" />
      <source>%1 Its log has a fault: %2</source>
      <translation>%1 Su log tiene un fallo: %2</translation>
    </message>
    <message>
      <location filename="../core/live/tcp_port.cpp" />
      <source>"%1" is no address in numbers, such as 127.0.0.1</source>
      <translation>"%1" no es una dirección numérica, como 127.0.0.1</translation>
    </message>
    <message>
      <location filename="../core/live/tcp_port.cpp" />
      <source>cannot listen on %1, port %2: %3</source>
      <translation>no se puede escuchar en %1, puerto %2: %3</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>it does not start with %1, as the logs of BehaviorTree.CPP 4 do</source>
      <translation>no empieza con %1, como los logs de BehaviorTree.CPP 4</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>its tree is said to be larger than %1 MiB</source>
      <translation>declara un árbol de más de %1 MiB</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_reader.cpp" />
      <source>it is cut off before its first record</source>
      <translation>está truncado antes de su primer registro</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_tree.cpp" />
      <source>its tree cannot be read: %1</source>
      <translation>no se puede leer su árbol: %1</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_tree.cpp" />
      <source>&lt;%1&gt; has no _uid</source>
      <translation>&lt;%1&gt; no tiene _uid</translation>
    </message>
    <message>
      <location filename="../core/logs/btlog_tree.cpp" />
      <source>two copies of a subtree differ</source>
      <translation>dos copias de un subárbol difieren</translation>
    </message>
    <message>
      <location filename="../core/logs/json_log_reader.cpp" />
      <source>it is not one JSON object, and is skipped</source>
      <translation>no es un único objeto JSON y se salta</translation>
    </message>
    <message>
      <location filename="../core/logs/json_log_reader.cpp" />
      <source>it has neither "time" nor "tick", and is skipped</source>
      <translation>no tiene ni "time" ni "tick" y se salta</translation>
    </message>
    <message>
      <location filename="../core/logs/json_log_reader.cpp" />
      <source>%1, so the line is skipped</source>
      <translation>%1, así que se salta la línea</translation>
    </message>
    <message>
      <location filename="../core/logs/json_repair.cpp" />
      <source>a text has half of a character, %1, which is replaced</source>
      <translation>un texto tiene medio carácter, %1, que se sustituye</translation>
    </message>
    <message>
      <location filename="../core/logs/json_repair.cpp" />
      <source>%1 has more digits than a number can hold, and is rounded</source>
      <translation>%1 tiene más cifras de las que caben en un número y se redondea</translation>
    </message>
    <message>
      <location filename="../core/logs/json_repair.cpp" />
      <source>it is not UTF-8, and is read as Windows-1252</source>
      <translation>no está en UTF-8 y se lee como Windows-1252</translation>
    </message>
    <message>
      <location filename="../core/logs/library_frames.cpp" />
      <source>Seconds in this action</source>
      <translation>Segundos en esta acción</translation>
    </message>
    <message>
      <location filename="../core/logs/library_run.cpp" />
      <source>the tree has no node with the UID %1</source>
      <translation>el árbol no tiene ningún nodo con el UID %1</translation>
    </message>
    <message>
      <location filename="../core/logs/library_run.cpp" />
      <source>%1 is no status</source>
      <translation>%1 no es un estado</translation>
    </message>
    <message>
      <location filename="../core/logs/library_run.cpp" />
      <source>%1 s is later than a recording can last</source>
      <translation>%1 s es más de lo que puede durar una grabación</translation>
    </message>
    <message>
      <location filename="../core/logs/library_run.cpp" />
      <source>the script of %1 cannot be read, so it is not explained: %2</source>
      <translation>no se puede leer el script de %1, así que no se explica: %2</translation>
    </message>
    <message>
      <location filename="../core/logs/library_run.cpp" />
      <source>its clock was set back by %1 s in all, so later times are shifted by that much</source>
      <translation>su reloj se atrasó %1 s en total, así que los tiempos posteriores se desplazan otro tanto</translation>
    </message>
    <message>
      <location filename="../core/logs/log_entries.cpp" />
      <source>"%1" is no key of a log, and is left out; a game's own go into "values"</source>
      <translation>"%1" no es una clave de log y se omite; las propias del juego van en "values"</translation>
    </message>
    <message>
      <location filename="../core/logs/log_entries.cpp" />
      <source>"%1" is no key in "%2", and is left out</source>
      <translation>"%1" no es una clave de "%2" y se omite</translation>
    </message>
    <message>
      <location filename="../core/logs/log_entries.cpp" />
      <source>a point has three numbers, and the third is taken for its height; say "ground": "xz" in the header if that is y, and else "xy"</source>
      <translation>un punto tiene tres números, y el tercero se toma como su altura; pon "ground": "xz" en la cabecera si la altura es y, y si no, "xy"</translation>
    </message>
    <message>
      <location filename="../core/logs/log_entries.h" />
      <source>the number must be from %1 to %2</source>
      <translation>el número debe estar entre %1 y %2</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>a log starts with a header such as %1</source>
      <translation>un log empieza con una cabecera como %1</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>a log may have %1 walls at most</source>
      <translation>un log puede tener %1 paredes como máximo</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>"%1" is left out, since no file that a connection names is opened</source>
      <translation>"%1" se omite, porque no se abre ningún archivo que nombre una conexión</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>"agents" must be a whole number from 1 to %1</source>
      <translation>"agents" debe ser un número entero de 1 a %1</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>"%1" must be true or false</source>
      <translation>"%1" debe ser true o false</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>the backdrop %1 is not there</source>
      <translation>la imagen de fondo %1 no existe</translation>
    </message>
    <message>
      <location filename="../core/logs/log_header.cpp" />
      <source>"%1" is no key of a header, and is left out</source>
      <translation>"%1" no es una clave de cabecera y se omite</translation>
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>only a .db3 has sessions</source>
      <translation>solo un .db3 tiene sesiones</translation>
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>it is in UTF-16; a log must be in UTF-8</source>
      <translation>está en UTF-16; un log debe estar en UTF-8</translation>
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>it has been started afresh while it was read</source>
      <translation>se ha empezado de nuevo mientras se leía</translation>
    </message>
    <message>
      <location filename="../core/logs/log_import.cpp" />
      <source>it holds no tick</source>
      <translation>no contiene ningún tick</translation>
    </message>
    <message>
      <location filename="../core/logs/log_mind.cpp" />
      <source>a tick may have %1 results of one agent's nodes; further ones are left out</source>
      <translation>un tick puede tener %1 resultados de los nodos de un agente; los demás se omiten</translation>
    </message>
    <message>
      <location filename="../core/logs/log_mind.cpp" />
      <source>"decision" names a node that the tree lacks</source>
      <translation>"decision" indica un nodo que el árbol no tiene</translation>
    </message>
    <message>
      <location filename="../core/logs/log_mind.cpp" />
      <source>an agent may have %1 choices of different names; the oldest ones end</source>
      <translation>un agente puede tener %1 elecciones con nombres distintos; las más antiguas terminan</translation>
    </message>
    <message>
      <location filename="../core/logs/log_mind.cpp" />
      <source>an agent may have %1 shapes at a time; further ones are left out</source>
      <translation>un agente puede tener %1 formas a la vez; las demás se omiten</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>there are too many different keys or labels; further ones are left out</source>
      <translation>hay demasiadas claves o etiquetas distintas; las siguientes se omiten</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>Frame time</source>
      <translation>Tiempo de fotograma</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>a log may have %1 trees; further ones are left out</source>
      <translation>un log puede tener %1 árboles; los demás se omiten</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>the tree "%1" is left out: %2</source>
      <translation>se omite el árbol "%1": %2</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>"trees" has no tree "%1"</source>
      <translation>"trees" no tiene ningún árbol "%1"</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>several nodes are called "%1", so it is skipped; in place of the name, write one of %2</source>
      <translation>varios nodos se llaman "%1", así que se salta; en lugar del nombre, escribe uno de %2</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>the tree has no node %1; they are numbered from 0 to %2</source>
      <translation>el árbol no tiene el nodo %1; se numeran de 0 a %2</translation>
    </message>
    <message>
      <location filename="../core/logs/log_scene.cpp" />
      <source>a node is named, but the agent has no tree; give one with "tree" in the header</source>
      <translation>se nombra un nodo, pero el agente no tiene árbol; indica uno con "tree" en la cabecera</translation>
    </message>
    <message>
      <location filename="../core/logs/log_source.cpp" />
      <source>Only the start of the log could be read. %1</source>
      <translation>Solo se pudo leer el principio del log. %1</translation>
    </message>
    <message>
      <location filename="../core/logs/log_source.cpp" />
      <source>Reading %1: %2%</source>
      <translation>Leyendo %1: %2%</translation>
    </message>
    <message>
      <location filename="../core/logs/log_source.cpp" />
      <source>This is the log %1. What is added to it appears here.</source>
      <translation>Este es el log %1. Lo que se le añada aparecerá aquí.</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>time runs backward, from tick %1 to %2</source>
      <translation>el tiempo retrocede, del tick %1 al %2</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>"time" is taken for a date, and is counted from this line</source>
      <translation>"time" se toma como una fecha y se cuenta desde esta línea</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>time runs backward, from %1 to %2 s</source>
      <translation>el tiempo retrocede, de %1 a %2 s</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>"time" starts again while "tick" goes on, so it is counted on from the tick before</source>
      <translation>"time" vuelve a empezar mientras "tick" sigue, así que se sigue contando desde el tick anterior</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>"time" goes down, and is left out; it is the game's clock, not the length of a frame</source>
      <translation>"time" disminuye y se omite; es el reloj del juego, no la duración de un fotograma</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>a log may have %1 ticks at most</source>
      <translation>un log puede tener %1 ticks como máximo</translation>
    </message>
    <message>
      <location filename="../core/logs/log_timeline.cpp" />
      <source>"time" does not go on; it is the game's clock, not the length of a frame</source>
      <translation>"time" no avanza; es el reloj del juego, no la duración de un fotograma</translation>
    </message>
    <message>
      <location filename="../core/logs/log_tree.cpp" />
      <source>a node of the tree cannot be read: %1</source>
      <translation>no se puede leer un nodo del árbol: %1</translation>
    </message>
    <message>
      <location filename="../core/logs/log_tree.cpp" />
      <source>a tree that comes over a connection cannot include files</source>
      <translation>un árbol que llega por una conexión no puede incluir archivos</translation>
    </message>
    <message>
      <location filename="../core/logs/log_warnings.cpp" />
      <source>"%1" cannot have %2, so that is skipped</source>
      <translation>"%1" no puede tener %2, así que se salta</translation>
    </message>
    <message>
      <location filename="../core/logs/log_warnings.cpp" />
      <source>%1 (and %2 more like it)</source>
      <translation>%1 (y %2 más del mismo tipo)</translation>
    </message>
    <message>
      <location filename="../core/logs/log_warnings.cpp" />
      <source>further warnings of other kinds: %1</source>
      <translation>más avisos de otros tipos: %1</translation>
    </message>
    <message>
      <location filename="../core/logs/log_warnings.cpp" />
      <source>%1. Further warnings, which Edit's Problems panel lists: %2</source>
      <translation>%1. Más avisos, que enumera el panel Problemas de Editar: %2</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>a log may have %1 agents and things at a time, and %2 agents in all; further ones are left out</source>
      <translation>un log puede tener %1 agentes y cosas a la vez, y %2 agentes en total; los demás se omiten</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>the thing %1 has a position that is not a number, and is not drawn</source>
      <translation>la cosa %1 tiene una posición que no es un número y no se dibuja</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>a tick may have %1 events; further ones are left out</source>
      <translation>un tick puede tener %1 eventos; los demás se omiten</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>"%1" does not fit the phases of the earlier lines, and is left out</source>
      <translation>"%1" no encaja con las fases de las líneas anteriores y se omite</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>the game and each agent may offer %1 numbers; further ones are left out</source>
      <translation>el juego y cada agente pueden ofrecer %1 números; los demás se omiten</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>a line describes an agent, but has no "agent"; that part of it is skipped</source>
      <translation>una línea describe un agente, pero no tiene "agent"; se salta esa parte</translation>
    </message>
    <message>
      <location filename="../core/logs/log_world.cpp" />
      <source>tick %1 refers to a node, a layer or a label that the header lacks</source>
      <translation>el tick %1 se refiere a un nodo, una capa o una etiqueta que falta en la cabecera</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>it cannot be read as a log of BehaviorTree.CPP's SqliteLogger: %1</source>
      <translation>no se puede leer como registro del SqliteLogger de BehaviorTree.CPP: %1</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>a log may have %1 sessions at most</source>
      <translation>un registro puede tener %1 sesiones como máximo</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>it has no transition of a session %1; its sessions are numbered from %2 to %3</source>
      <translation>no tiene ninguna transición de una sesión %1; sus sesiones van de %2 a %3</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>it holds %1 sessions, numbered from %2, and those before %3 are left out; "botscope import --session" takes any one</source>
      <translation>contiene %1 sesiones, numeradas desde %2, y se omiten las anteriores a %3; "botscope import --session" toma cualquiera</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>a timestamp is no whole number, or lies years from the first</source>
      <translation>una marca de tiempo no es un número entero, o está a años de la primera</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>session %1</source>
      <translation>sesión %1</translation>
    </message>
    <message>
      <location filename="../core/logs/sqlite_log.cpp" />
      <source>timestamp %1</source>
      <translation>marca de tiempo %1</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>obstacle</source>
      <translation>obstáculo</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>domination point</source>
      <translation>punto de dominación</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>resupply point</source>
      <translation>punto de suministro</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>spawn</source>
      <translation>punto de aparición</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>checkpoint</source>
      <translation>punto de control</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>item</source>
      <translation>ítem</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>marker</source>
      <translation>marca</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>enemy</source>
      <translation>enemigo</translation>
    </message>
    <message>
      <location filename="../core/map/map.cpp" />
      <source>%1 %2 "%3"</source>
      <translation>%1 %2 "%3"</translation>
    </message>
    <message>
      <location filename="../core/map/symmetry.cpp" />
      <source>it breaks the symmetry: it has no twin at (%1, %2)</source>
      <translation>rompe la simetría: no tiene gemelo en (%1, %2)</translation>
    </message>
    <message>
      <location filename="../core/map/symmetry.cpp" />
      <source>it breaks the symmetry: it lies in the middle, but one of its doors has no twin</source>
      <translation>rompe la simetría: está en el centro, pero una de sus puertas no tiene gemela</translation>
    </message>
    <message>
      <location filename="../core/map/symmetry.cpp" />
      <source>it breaks the symmetry: its twin, %1, has other doors or walls</source>
      <translation>rompe la simetría: su gemelo, %1, tiene otras puertas u otros muros</translation>
    </message>
    <message>
      <location filename="../core/map/symmetry.cpp" />
      <source>it breaks the symmetry: its twin, %1, is of another kind</source>
      <translation>rompe la simetría: su gemelo, %1, es de otro tipo</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>walls %1 thick leave no room inside; enlarge the house</source>
      <translation>unas paredes de %1 de grosor no dejan espacio dentro; agranda la casa</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>a door on the side "%1" reaches past the corner</source>
      <translation>una puerta del lado "%1" sobrepasa la esquina</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>a polygon needs three points at least</source>
      <translation>un polígono necesita al menos tres puntos</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>the polygon has no area</source>
      <translation>el polígono no tiene área</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>the polygon crosses itself</source>
      <translation>el polígono se cruza a sí mismo</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>a hole lies outside the polygon or inside another hole</source>
      <translation>un agujero queda fuera del polígono o dentro de otro agujero</translation>
    </message>
    <message>
      <location filename="../core/map/validation.cpp" />
      <source>it lies outside the map's bounds</source>
      <translation>queda fuera de los límites del mapa</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"%1" has %2, but the limit is %3</source>
      <translation>"%1" tiene %2, pero el límite es %3</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"%1" needs three or more points, each written as [x, y]</source>
      <translation>"%1" necesita tres o más puntos, cada uno escrito como [x, y]</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>a house may have %1 doors at most</source>
      <translation>una casa puede tener como máximo %1 puertas</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>door %1: %2</source>
      <translation>puerta %1: %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"id" must be a whole number from 0 to %1</source>
      <translation>"id" debe ser un número entero de 0 a %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>entry %1 of "objects"</source>
      <translation>entrada %1 de "objects"</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>its id is past the limit, so it gets the id %1</source>
      <translation>su id supera el límite, así que recibe el id %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>its id is taken, so it gets the id %1</source>
      <translation>su id ya está en uso, así que recibe el id %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>this is not a Botscope map: "format" must be "botscope-map"</source>
      <translation>no es un mapa de Botscope: "format" debe ser "botscope-map"</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>this map has format version %1, but this Botscope reads up to version %2; use a newer one</source>
      <translation>este mapa tiene la versión %1 del formato, pero este Botscope lee hasta la versión %2; usa uno más reciente</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>there is no format version %1</source>
      <translation>no existe la versión %1 del formato</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"bounds" is left, top, right, bottom, and must be at least %1 m wide and high</source>
      <translation>"bounds" es izquierda, arriba, derecha, abajo, y debe medir al menos %1 m de ancho y de alto</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"rules" must be an object of names and numbers</source>
      <translation>"rules" debe ser un objeto de nombres y números</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>the rule "%1" must be a number</source>
      <translation>la regla "%1" debe ser un número</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"image" must name a file</source>
      <translation>"image" debe nombrar un archivo</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"opacity" must be from 0 to 1</source>
      <translation>"opacity" debe estar entre 0 y 1</translation>
    </message>
    <message>
      <location filename="../core/map_io/botmap_reader.cpp" />
      <source>"%1" is kept, but not used: %2</source>
      <translation>"%1" se conserva, pero no se usa: %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>%1 is no usable coordinate; this is not a gppl level, or it is damaged</source>
      <translation>%1 no es una coordenada válida; no es un nivel gppl, o está dañado</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>%1 is no usable count; this is not a gppl level, or it is damaged</source>
      <translation>%1 no es una cantidad válida; no es un nivel gppl, o está dañado</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>the file is cut off: %1 entries should follow</source>
      <translation>el archivo está truncado: deberían seguir %1 entradas</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>the file is cut off</source>
      <translation>el archivo está truncado</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>a world of %1 by %2 is too small; this is not a gppl level, or it is damaged</source>
      <translation>un mundo de %1 por %2 es demasiado pequeño; no es un nivel gppl, o está dañado</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>a house's size must be above zero</source>
      <translation>el tamaño de una casa debe ser mayor que cero</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>a house may have %1 walls at most</source>
      <translation>una casa puede tener como máximo %1 paredes</translation>
    </message>
    <message>
      <location filename="../core/map_io/gppl.cpp" />
      <source>what follows the last house is ignored</source>
      <translation>se ignora lo que sigue a la última casa</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>it has %1 by %2 pixels, but an image must have from 1 to %3 along each side</source>
      <translation>tiene %1 por %2 píxeles, pero una imagen debe tener de 1 a %3 por lado</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>this PNG is damaged or cut off: %1</source>
      <translation>este PNG está dañado o cortado: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>a PGM's header needs its width, its height, and a white from 1 to %1</source>
      <translation>la cabecera de un PGM necesita su ancho, su alto y un blanco de 1 a %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>the file is cut off: it has too few bytes for its %1 by %2 pixels</source>
      <translation>el archivo está cortado: tiene muy pocos bytes para sus %1 por %2 píxeles</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>pixel %1 is missing, or is no number from 0 to %2</source>
      <translation>el píxel %1 falta, o no es un número de 0 a %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/grey_image.cpp" />
      <source>this is neither a PNG nor a PGM image</source>
      <translation>esto no es una imagen PNG ni PGM</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>"%1" must be a number from %2 to %3</source>
      <translation>"%1" debe ser un número de %2 a %3</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>"origin" must be a list such as [-10.0, -10.0, 0.0]</source>
      <translation>"origin" debe ser una lista como [-10.0, -10.0, 0.0]</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>the yaw of its origin is left out, so the map is not turned</source>
      <translation>se omite la guiñada de su origen, así que el mapa no se gira</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>a ROS map needs the keys "image", "resolution" and "origin"</source>
      <translation>un mapa de ROS necesita las claves "image", "resolution" y "origin"</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>"negate" must be 0 or 1</source>
      <translation>"negate" debe ser 0 o 1</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>"%1" is missing, so it is taken to be %2</source>
      <translation>falta "%1", así que se toma %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>the image "%1" is missing, so the one of that name beside this file is taken</source>
      <translation>falta la imagen "%1", así que se toma la de ese nombre junto a este archivo</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>the whole map would be solid</source>
      <translation>todo el mapa sería sólido</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>this is not valid YAML: %1</source>
      <translation>esto no es YAML válido: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>light pixels became walls: %1 of %2; a pixel is %3 m</source>
      <translation>píxeles claros convertidos en paredes: %1 de %2; un píxel mide %3 m</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>dark pixels became walls: %1 of %2; a pixel is %3 m</source>
      <translation>píxeles oscuros convertidos en paredes: %1 de %2; un píxel mide %3 m</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>nothing is solid, so the map has no obstacle</source>
      <translation>nada es sólido, así que el mapa no tiene obstáculos</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>%1 lies beside it; if that is its ROS map, import that for the right scale and the unknown cells</source>
      <translation>%1 está a su lado; si es su mapa de ROS, impórtalo para tener la escala correcta y las celdas desconocidas</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>a reference image must be an ordinary file</source>
      <translation>una imagen de referencia debe ser un archivo normal</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_map.cpp" />
      <source>occupied pixels (%1) and unknown ones (%2) became walls, and %3 are free; a pixel is %4 m, and y is negated</source>
      <translation>los píxeles ocupados (%1) y los desconocidos (%2) se convirtieron en paredes, y %3 están libres; un píxel mide %4 m, y la y cambia de signo</translation>
    </message>
    <message>
      <location filename="../core/map_io/image_path.cpp" />
      <source>the reference image %1 is missing</source>
      <translation>falta la imagen de referencia %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>domination points: %1</source>
      <translation>puntos de dominación: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>resupply points: %1</source>
      <translation>puntos de suministro: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>spawns: %1</source>
      <translation>puntos de aparición: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>checkpoints: %1</source>
      <translation>puntos de control: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>items: %1</source>
      <translation>ítems: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>enemies: %1</source>
      <translation>enemigos: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>markers: %1</source>
      <translation>marcas: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>layer "%1"</source>
      <translation>capa "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>walls: %1</source>
      <translation>paredes: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>ground: %1</source>
      <translation>suelo: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>its objects were left out: %1</source>
      <translation>sus objetos se omitieron: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>its tiles were left out: %1</source>
      <translation>sus tiles se omitieron: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>its objects became %1</source>
      <translation>sus objetos se convirtieron en %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>its tiles became %1</source>
      <translation>sus tiles se convirtieron en %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/import_report.cpp" />
      <source>%1; left out: %2</source>
      <translation>%1; omitidos: %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/map_file.cpp" />
      <source>a map</source>
      <translation>un mapa</translation>
    </message>
    <message>
      <location filename="../core/map_io/map_file.cpp" />
      <source>only a map of Tiled or LDtk has layers to choose from</source>
      <translation>solo un mapa de Tiled o LDtk tiene capas para elegir</translation>
    </message>
    <message>
      <location filename="../core/map_io/map_file.cpp" />
      <source>only an LDtk project has levels to choose from</source>
      <translation>solo un proyecto de LDtk tiene niveles para elegir</translation>
    </message>
    <message>
      <location filename="../core/map_io/map_file.cpp" />
      <source>only a plain image can be inverted</source>
      <translation>solo se puede invertir una imagen simple</translation>
    </message>
    <message>
      <location filename="../core/map_io/map_file.cpp" />
      <source>maps are written as .botmap files; choose a name that ends so</source>
      <translation>los mapas se escriben como archivos .botmap; elige un nombre que termine así</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>the file is cut off before the line "map"</source>
      <translation>el archivo está truncado antes de la línea "map"</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>this is not a Moving AI grid: "type", "height", "width" or "map" was expected</source>
      <translation>no es una cuadrícula de Moving AI: se esperaba "type", "height", "width" o "map"</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>the %1 must be a whole number from 1 to %2, not %3</source>
      <translation>%1 debe ser un número entero de 1 a %2, no %3</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>"width" and "height" must come before "map"</source>
      <translation>"width" y "height" deben ir antes de "map"</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>a row needs %1 columns, but this has %2</source>
      <translation>una fila necesita %1 columnas, pero esta tiene %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>"%1" is not the number of a cell</source>
      <translation>"%1" no es el número de una celda</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>the file is cut off: it has %1 of its %2 rows</source>
      <translation>el archivo está truncado: tiene %1 de sus %2 filas</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>a cell must be one of . G S @ O T W</source>
      <translation>una celda debe ser uno de estos caracteres: . G S @ O T W</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>this row has %1 cells, but the width is %2</source>
      <translation>esta fila tiene %1 celdas, pero el ancho es %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>there are more rows than the height of %1</source>
      <translation>hay más filas que el alto de %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>with cells of %1 m, the map's sides would not be from %2 to %3 m</source>
      <translation>con celdas de %1 m, los lados del mapa no medirían de %2 a %3 m</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>this is not a Moving AI scenario: it must start with "version 1", or with a row</source>
      <translation>esto no es un escenario de Moving AI: debe empezar con "version 1" o con una fila</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>it names the map "%1", and is run on "%2"</source>
      <translation>nombra el mapa "%1", y se ejecuta en "%2"</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>this row gives the map another size than the first does, which is the one that counts</source>
      <translation>esta fila da al mapa otro tamaño que la primera, que es la que cuenta</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>it is meant for %1 by %2 cells, so the map of %3 by %4 is scaled to that</source>
      <translation>está pensado para %1 por %2 celdas, así que el mapa de %3 por %4 se escala a eso</translation>
    </message>
    <message>
      <location filename="../core/map_io/moving_ai.cpp" />
      <source>it is meant for %1 by %2 cells, but the map has %3 by %4; see --cell-size</source>
      <translation>está pensado para %1 por %2 celdas, pero el mapa tiene %3 por %4; mira --cell-size</translation>
    </message>
    <message>
      <location filename="../core/map_io/object_count.cpp" />
      <source>a map may have %1 objects at most</source>
      <translation>un mapa puede tener como máximo %1 objetos</translation>
    </message>
    <message>
      <location filename="../core/map_io/object_count.cpp" />
      <source>the solid cells may make %1 outlines and holes at most</source>
      <translation>las celdas sólidas pueden formar como máximo %1 contornos y huecos</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>a shape crosses or touches itself, and was mended</source>
      <translation>una forma se cruza o se toca a sí misma, y se reparó</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>a shape was left out, since it has no area or is too tangled to mend</source>
      <translation>se omitió una forma, porque no tiene área o está demasiado enredada para repararla</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>a map may have %1 shapes and %2 points at most</source>
      <translation>un mapa puede tener como máximo %1 formas y %2 puntos</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>its offset is more than %1 tiles</source>
      <translation>su desplazamiento supera los %1 tiles</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>the tiles are spread over %1 by %2 cells, which is more than the limit of %3</source>
      <translation>los tiles abarcan %1 por %2 celdas, más que el límite de %3</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>%1 more shapes were mended or left out</source>
      <translation>se repararon u omitieron %1 formas más</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/area.cpp" />
      <source>the walkable shapes cross each other too often</source>
      <translation>las formas transitables se cruzan entre sí demasiadas veces</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>cells with no tile in any layer became walls: %1</source>
      <translation>celdas sin tile en ninguna capa convertidas en paredes: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>it reaches farther than %1 m from the origin</source>
      <translation>llega a más de %1 m del origen</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>shapes and markers outside the map were left out: %1</source>
      <translation>se omitieron formas y marcas que quedan fuera del mapa: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>the whole map would be solid; choose other layers as the solid ones</source>
      <translation>todo el mapa sería sólido; elige otras capas como sólidas</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>each of the %1 layers needs a role</source>
      <translation>cada una de las %1 capas necesita un rol</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>at another scale than it was exported with, the map's houses become obstacles and its rules are lost</source>
      <translation>con una escala distinta de la de su exportación, las casas del mapa se convierten en obstáculos y sus reglas se pierden</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/conversion.cpp" />
      <source>with tiles of %1 m, the map's sides would not be from %2 to %3 m</source>
      <translation>con tiles de %1 m, los lados del mapa no medirían de %2 a %3 m</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/document.cpp" />
      <source>layer "%1", object %2</source>
      <translation>capa "%1", objeto %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/element.cpp" />
      <source>this is not a file of Tiled's: it is neither XML nor a JSON object</source>
      <translation>no es un archivo de Tiled: no es XML ni un objeto JSON</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/element.cpp" />
      <source>an object in braces was expected, not %1</source>
      <translation>se esperaba un objeto entre llaves, no %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/element.cpp" />
      <source>"%1" must be a number within ±%2, not "%3"</source>
      <translation>"%1" debe ser un número dentro de ±%2, no "%3"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/element.cpp" />
      <source>"%1" must be a whole number from %2 to %3, not "%4"</source>
      <translation>"%1" debe ser un número entero de %2 a %3, no "%4"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/element.cpp" />
      <source>"%1" is not a point such as 10.5,20</source>
      <translation>"%1" no es un punto como 10.5,20</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 of its %2 objects</source>
      <translation>%1 de sus %2 objetos</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 of its %2 tiles</source>
      <translation>%1 de sus %2 tiles</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 are solid by a name, a class, a property or a shape</source>
      <translation>%1 son sólidos por un nombre, una clase, una propiedad o una forma</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 have the property %2</source>
      <translation>%1 tienen la propiedad %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 are of the class %2</source>
      <translation>%1 son de la clase %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 are named %2</source>
      <translation>%1 se llaman %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 have collision shapes</source>
      <translation>%1 tienen formas de colisión</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it is empty</source>
      <translation>está vacía</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it has only markers, points and texts</source>
      <translation>solo tiene marcas, puntos y textos</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 suggests that it is not solid</source>
      <translation>%1 sugiere que no es sólida</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it covers the whole map</source>
      <translation>cubre todo el mapa</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 suggests that it is solid</source>
      <translation>%1 sugiere que es sólida</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it seems to be where one can walk, but other layers say what is solid</source>
      <translation>parece ser la zona transitable, pero otras capas indican qué es sólido</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>its %1 tile objects may be solid, but nothing says so</source>
      <translation>sus %1 objetos de tile podrían ser sólidos, pero nada lo dice</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>nothing in it says that it is solid</source>
      <translation>nada en ella indica que sea sólida</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 suggests that it is where one can walk</source>
      <translation>%1 sugiere que es la zona transitable</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it holds plain shapes, which are usually drawn for collisions</source>
      <translation>contiene formas simples, que suelen dibujarse para las colisiones</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>%1 suggests something in the way, and no layer says more</source>
      <translation>%1 sugiere algo que corta el paso, y ninguna capa indica más</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>rules draw it from other layers</source>
      <translation>unas reglas la dibujan a partir de otras capas</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it is the first value of an IntGrid, which usually is the wall</source>
      <translation>es el primer valor de un IntGrid, que suele ser la pared</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>its name says walkable, but every marker lies off it</source>
      <translation>su nombre dice transitable, pero todas las marcas quedan fuera</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>its name says walkable, but every spawn lies off it</source>
      <translation>su nombre dice transitable, pero todos los puntos de aparición quedan fuera</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>its name says walkable, but it runs round the edge of the map as a wall does</source>
      <translation>su nombre dice transitable, pero rodea el borde del mapa como una pared</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it seems solid, but every spawn and marker lies on it</source>
      <translation>parece sólida, pero todos los puntos de aparición y marcas están sobre ella</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/guessing.cpp" />
      <source>it seems to be the picture of what other layers make solid</source>
      <translation>parece ser la imagen de lo que otras capas hacen sólido</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>it has no layers</source>
      <translation>no tiene capas</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>its layers are %1</source>
      <translation>sus capas son %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>there is no layer "%1"; did you mean "%2"?</source>
      <translation>no existe la capa "%1"; ¿quisiste decir "%2"?</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>there is no layer "%1"; %2</source>
      <translation>no existe la capa "%1"; %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>agents walk through its tile objects (%1); to make them solid, import with %2</source>
      <translation>los agentes atraviesan sus objetos de tile (%1); para hacerlos sólidos, importa con %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>by their names or the layer's, %1; %2 makes no markers of them</source>
      <translation>por sus nombres o el de la capa, %1; %2 no hace marcas de ellos</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>the cells with no tile in any layer are guessed to be no ground, and so are solid; --void free keeps them</source>
      <translation>se supone que las celdas sin tile en ninguna capa no son suelo, así que son sólidas; --void free las conserva</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>agents can walk on cells with no tile in any layer; --void solid prevents that</source>
      <translation>los agentes pueden andar por celdas sin tile en ninguna capa; --void solid lo impide</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>guessed to be solid: %1</source>
      <translation>se supone sólido: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>guessed to be solid where marked: %1</source>
      <translation>se supone sólido donde está marcado: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>guessed to be walkable, and all else solid: %1</source>
      <translation>se supone transitable, y todo lo demás sólido: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>guessed not to be solid: %1; choose otherwise with import --solid LAYER</source>
      <translation>se supone no sólido: %1; cámbialo con import --solid LAYER</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/layer_choice.cpp" />
      <source>its first level, "%1", is taken; import --level NAME takes another: %2</source>
      <translation>se toma su primer nivel, "%1"; import --level NAME toma otro: %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>"%1" must be a list of two numbers</source>
      <translation>"%1" debe ser una lista de dos números</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>its type "%1" is none of IntGrid, Entities, Tiles and AutoLayer</source>
      <translation>su tipo "%1" no es IntGrid, Entities, Tiles ni AutoLayer</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>with these %1 by %2 cells, the layers have more than the limit of %3</source>
      <translation>con estas %1 por %2 celdas, las capas superan el límite de %3</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>a map may have %1 layers at most</source>
      <translation>un mapa puede tener como máximo %1 capas</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>cell %1 holds "%2", which is no value of an IntGrid</source>
      <translation>la celda %1 contiene "%2", que no es un valor de un IntGrid</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>the project has no level</source>
      <translation>el proyecto no tiene ningún nivel</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>there is no level "%1"</source>
      <translation>no hay ningún nivel "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>several levels are named "%1"; choose one of %2</source>
      <translation>varios niveles se llaman "%1"; elige uno de %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/ldtk_reader.cpp" />
      <source>level "%1"</source>
      <translation>nivel "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>the encoding "%1" is not known; the choices are csv, base64</source>
      <translation>no se conoce la codificación "%1"; las opciones son csv, base64</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>this is a Tiled %1, not a map; open the map that uses it</source>
      <translation>es un %1 de Tiled, no un mapa; abre el mapa que lo usa</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>this is not a Tiled map: it has no layers</source>
      <translation>no es un mapa de Tiled: no tiene capas</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>this map is %1, and only orthogonal maps can be imported</source>
      <translation>este mapa es de tipo %1, y solo se pueden importar mapas ortogonales</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>groups may be nested %1 deep at most</source>
      <translation>los grupos pueden tener como máximo %1 niveles de anidamiento</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/map_reader.cpp" />
      <source>its type "%1" is not known, so it was left out</source>
      <translation>no se conoce su tipo "%1", así que se omitió</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>its size is not written, and "%1" is missing or no PNG, so its shapes may have the wrong size</source>
      <translation>su tamaño no está escrito, y "%1" falta o no es PNG, así que sus formas pueden tener un tamaño incorrecto</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>tile %1</source>
      <translation>tile %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>the tileset "%1" is missing, so its tiles have no properties or shapes</source>
      <translation>falta el tileset "%1", así que sus tiles no tienen propiedades ni formas</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>this is used as a tileset, but is not one</source>
      <translation>se usa como tileset, pero no lo es</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>the template "%1" is part of a loop of templates</source>
      <translation>la plantilla "%1" forma parte de un ciclo de plantillas</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>the template "%1" is missing, so its objects have only what the map says</source>
      <translation>falta la plantilla "%1", así que sus objetos solo tienen lo que indica el mapa</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/object_reader.cpp" />
      <source>this is used as a template, but holds no object</source>
      <translation>se usa como plantilla, pero no contiene ningún objeto</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/project_classes.cpp" />
      <source>the defaults of its classes are not known: %1</source>
      <translation>no se conocen los valores por defecto de sus clases: %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/reimport.cpp" />
      <source>the property "%1" cannot be read, so houses and rules are lost: %2</source>
      <translation>no se puede leer la propiedad "%1", así que se pierden las casas y las reglas: %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/reimport.cpp" />
      <source>its walls were changed in Tiled, so they become obstacles</source>
      <translation>sus paredes se modificaron en Tiled, así que se convierten en obstáculos</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/survey.cpp" />
      <source>its property "%1"</source>
      <translation>su propiedad "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/survey.cpp" />
      <source>its class "%1"</source>
      <translation>su clase "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/survey.cpp" />
      <source>its name</source>
      <translation>su nombre</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/survey.cpp" />
      <source>its group "%1"</source>
      <translation>su grupo "%1"</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>the data has more than the %1 cells that its width and height call for</source>
      <translation>los datos tienen más de las %1 celdas que exigen su ancho y su alto</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>the data is not base64 at its character %1</source>
      <translation>los datos no son base64 en su carácter %1</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>the compressed data is damaged or cut off</source>
      <translation>los datos comprimidos están dañados o truncados</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>the data has %1 cells, but its width and height call for %2</source>
      <translation>los datos tienen %1 celdas, pero su ancho y su alto exigen %2</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>cell %1 has "%2", which is not the number of a tile</source>
      <translation>la celda %1 tiene "%2", que no es el número de un tile</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tile_data.cpp" />
      <source>the compression "%1" is not known; the choices are zlib, gzip, zstd</source>
      <translation>no se conoce la compresión "%1"; las opciones son zlib, gzip, zstd</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tmj_export.cpp" />
      <source>Botscope did not write this file, and exporting onto it would destroy what it holds; choose another name</source>
      <translation>Botscope no escribió este archivo, y exportar sobre él destruiría su contenido; elige otro nombre</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/tmj_export.cpp" />
      <source>tiles or layers have been added to this file in Tiled, and exporting onto it would destroy them; choose another name</source>
      <translation>se han añadido tiles o capas a este archivo en Tiled, y exportar sobre él los destruiría; elige otro nombre</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/xml_layout.cpp" />
      <source>elements may be nested %1 deep at most</source>
      <translation>los elementos pueden tener como máximo %1 niveles de anidamiento</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/xml_layout.cpp" />
      <source>an element may have %1 attributes at most</source>
      <translation>un elemento puede tener como máximo %1 atributos</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/xml_layout.cpp" />
      <source>the file is cut off: it ends in the middle of its XML</source>
      <translation>el archivo está truncado: termina en medio de su XML</translation>
    </message>
    <message>
      <location filename="../core/map_io/tiled/xml_layout.cpp" />
      <source>this is not valid XML: %1</source>
      <translation>no es XML válido: %1</translation>
    </message>
    <message>
      <location filename="../core/nav/navmesh.cpp" />
      <source>the walls have too much detail to open all narrow passages, so gaps under %1 m may stay shut; lower smallest_cell, or simplify the walls</source>
      <translation>las paredes tienen demasiado detalle para abrir todos los pasos estrechos, así que los huecos de menos de %1 m pueden quedar cerrados; reduzca smallest_cell o simplifique las paredes</translation>
    </message>
    <message>
      <location filename="../core/nav/occupancy.cpp" />
      <source>the agent's radius must be zero or more, not %1</source>
      <translation>el radio del agente debe ser cero o más, no %1</translation>
    </message>
    <message>
      <location filename="../core/nav/occupancy.cpp" />
      <source>the smallest cell must be above zero, not %1</source>
      <translation>la celda mínima debe ser mayor que cero, no %1</translation>
    </message>
    <message>
      <location filename="../core/nav/occupancy.cpp" />
      <source>a smallest cell of %1 m cuts this map into %2 by %3 cells, but the limit is %4 along a side and %5 in all; use larger cells</source>
      <translation>una celda mínima de %1 m divide este mapa en %2 por %3 celdas, pero el límite es de %4 por lado y %5 en total; usa celdas más grandes</translation>
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>the start is inside a wall or too close to one</source>
      <translation>el inicio está dentro de una pared o demasiado cerca de una</translation>
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>the goal is inside a wall or too close to one</source>
      <translation>la meta está dentro de una pared o demasiado cerca de una</translation>
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>no opening wide enough leads to the goal</source>
      <translation>ninguna abertura lo bastante ancha lleva a la meta</translation>
    </message>
    <message>
      <location filename="../core/nav/pathfinder.cpp" />
      <source>the map has no free space</source>
      <translation>el mapa no tiene espacio libre</translation>
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>"%1" is not an IPv4 address, nor the name of a host that has one</source>
      <translation>"%1" no es una dirección IPv4 ni el nombre de un host que tenga una</translation>
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>port %1 is in use; choose another, or 0 for any</source>
      <translation>el puerto %1 está en uso; elige otro, o 0 para cualquiera</translation>
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>cannot listen on %1: %2</source>
      <translation>no se puede escuchar en %1: %2</translation>
    </message>
    <message>
      <location filename="../core/net/endpoint.cpp" />
      <source>cannot open a socket: %1</source>
      <translation>no se puede abrir un socket: %1</translation>
    </message>
    <message>
      <location filename="../core/net/host.cpp" />
      <source>a join code has at most %1 bytes</source>
      <translation>un código de acceso tiene como máximo %1 bytes</translation>
    </message>
    <message>
      <location filename="../core/net/host.cpp" />
      <source>the map and the trees are larger than the %1 MiB that a spectator takes</source>
      <translation>el mapa y los árboles superan los %1 MiB que admite un espectador</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>"%1" is not an address such as %2</source>
      <translation>"%1" no es una dirección como %2</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 has closed</source>
      <translation>el host en %1 se cerró</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 speaks version %2 of the protocol, and this program version %3</source>
      <translation>el host en %1 usa la versión %2 del protocolo, y este programa, la versión %3</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the join code for %1 is wrong or missing</source>
      <translation>el código de acceso de %1 falta o es incorrecto</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 has as many spectators as it takes</source>
      <translation>el host en %1 no admite más espectadores</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the host at %1 could not read what this program sent</source>
      <translation>el host en %1 no pudo leer lo que envió este programa</translation>
    </message>
    <message>
      <location filename="../core/net/protocol.cpp" />
      <source>the connection to %1 was lost</source>
      <translation>se perdió la conexión con %1</translation>
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>it sent a message that is neither a scene nor a snapshot</source>
      <translation>envió un mensaje que no es una escena ni un snapshot</translation>
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>its map is damaged, or larger than %1 MiB</source>
      <translation>su mapa está dañado o supera los %1 MiB</translation>
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>snapshot %1 is malformed</source>
      <translation>el snapshot %1 está mal formado</translation>
    </message>
    <message>
      <location filename="../core/net/receiver.cpp" />
      <source>the decisions in snapshot %1 are malformed</source>
      <translation>las decisiones del snapshot %1 están mal formadas</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Header</source>
      <translation>Cabecera</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>What changed</source>
      <translation>Qué cambió</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Positions</source>
      <translation>Posiciones</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Headings</source>
      <translation>Orientaciones</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Meters, targets</source>
      <translation>Medidores, objetivos</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Who is there</source>
      <translation>Quién está</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Scores</source>
      <translation>Puntuaciones</translation>
    </message>
    <message>
      <location filename="../core/net/snapshot_codec.cpp" />
      <source>Decisions</source>
      <translation>Decisiones</translation>
    </message>
    <message>
      <location filename="../core/net/spectator.cpp" />
      <source>no host answers at %1; check the address, and that the host binds to one that this machine can reach</source>
      <translation>ningún host responde en %1; revisa la dirección, y que el host escuche en una a la que esta máquina pueda llegar</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>This is what was seen of %1.</source>
      <translation>Esto es lo que se vio de %1.</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Connecting to %1…</source>
      <translation>Conectando con %1…</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Not connected: %1.</source>
      <translation>Sin conexión: %1.</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Not connected: %1. Trying again…</source>
      <translation>Sin conexión: %1. Intentándolo de nuevo…</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Watching %1.</source>
      <translation>Viendo %1.</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Watching %1. The host has paused at tick %2.</source>
      <translation>Viendo %1. El host está en pausa en el tick %2.</translation>
    </message>
    <message>
      <location filename="../core/net/spectator_source.cpp" />
      <source>Watching %1. The run has ended at tick %2.</source>
      <translation>Viendo %1. La ejecución terminó en el tick %2.</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_call.cpp" />
      <source>the plugin threw an exception</source>
      <translation>el plugin lanzó una excepción</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_call.cpp" />
      <source>the plugin returned no status</source>
      <translation>el plugin no devolvió un estado</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_call.cpp" />
      <source>the plugin threw an exception: %1</source>
      <translation>el plugin lanzó una excepción: %1</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>it cannot be loaded: %1</source>
      <translation>no se puede cargar: %1</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>the leaf "%1" needs a function, and a name of letters and digits</source>
      <translation>la hoja "%1" necesita una función y un nombre de letras y dígitos</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>the leaf %1 may have %2 ports, %3 notes and %4 numbers of state at most</source>
      <translation>la hoja %1 puede tener como máximo %2 puertos, %3 notas y %4 números de estado</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>the leaf %1 cannot have this port: "%2"</source>
      <translation>la hoja %1 no puede tener este puerto: "%2"</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>it is no Botscope plugin: it lacks the symbol botscopePlugin, which BOTSCOPE_PLUGIN defines</source>
      <translation>no es un plugin de Botscope: le falta el símbolo botscopePlugin, que se define con BOTSCOPE_PLUGIN</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>it was built for version %1 of the plugin interface, and this program has version %2</source>
      <translation>se compiló para la versión %1 de la interfaz de plugins, y este programa tiene la versión %2</translation>
    </message>
    <message>
      <location filename="../core/plugins/plugin_loader.cpp" />
      <source>there is a node called %1 already</source>
      <translation>ya existe un nodo llamado %1</translation>
    </message>
    <message>
      <location filename="../core/portability/difference_list.h" />
      <source>BehaviorTree.CPP throws here: %1</source>
      <translation>BehaviorTree.CPP lanza aquí una excepción: %1</translation>
    </message>
    <message>
      <location filename="../core/portability/difference_list.h" />
      <source>BehaviorTree.CPP may throw here: %1</source>
      <translation>BehaviorTree.CPP puede lanzar aquí una excepción: %1</translation>
    </message>
    <message>
      <location filename="../core/portability/difference_list.h" />
      <source>BehaviorTree.CPP differs here: %1</source>
      <translation>BehaviorTree.CPP difiere aquí: %1</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>it fails or throws unless %1 is set</source>
      <translation>falla o lanza una excepción si %1 no tiene valor</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>%1 would change between a number and a text, since SetBlackboard writes texts</source>
      <translation>%1 cambiaría entre número y texto, porque SetBlackboard escribe textos</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>%1 gets the type of a whole number, and then cannot take a fraction</source>
      <translation>%1 recibe el tipo de un número entero, y luego no admite una fracción</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>it clears only a tree's own keys, and so leaves %1 as it is</source>
      <translation>solo borra las claves propias de un árbol, así que deja %1 como está</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>%1 matches %2 there, and not in Botscope</source>
      <translation>%1 coincide con %2 allí, y no en Botscope</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>%1 matches %2 in Botscope, and not there</source>
      <translation>%1 coincide con %2 en Botscope, y no allí</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>it takes the items out of %1, or of a copy, while Botscope counts through the key as it then is</source>
      <translation>saca los elementos de %1, o de una copia, mientras que Botscope recorre la clave tal como esté entonces</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>once a Precondition has been halted, it starts its child again without a look at "if"</source>
      <translation>una vez interrumpida, una Precondition vuelve a iniciar su hijo sin mirar "if"</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>two calls in one tree are named "%1"</source>
      <translation>dos llamadas de un árbol se llaman "%1"</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>a subtree is called by &lt;SubTree ID="%1"/&gt; only</source>
      <translation>un subárbol solo se llama con &lt;SubTree ID="%1"/&gt;</translation>
    </message>
    <message>
      <location filename="../core/portability/running_differences.cpp" />
      <source>the port "%1" is not given, and has no default or an empty one</source>
      <translation>no se da el puerto "%1", y no tiene valor por defecto o lo tiene vacío</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>"%1" is a statement of its own that changes nothing; is an operator missing after it?</source>
      <translation>"%1" es una instrucción aparte que no cambia nada; ¿falta un operador después?</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>it has no functions and no points, as in %1</source>
      <translation>no tiene funciones ni puntos, como en %1</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>a text needs single quotes, unlike %1</source>
      <translation>un texto necesita comillas simples, a diferencia de %1</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>it takes %1 for the name of a key; write %2</source>
      <translation>toma %1 por el nombre de una clave; escribe %2</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 is too large to be exact</source>
      <translation>%1 es demasiado grande para ser exacto</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>"%1" needs a digit after its point</source>
      <translation>"%1" necesita un dígito tras el punto</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 may not be set yet, which Botscope takes as false</source>
      <translation>puede que %1 aún no tenga valor, lo que Botscope toma como falso</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 began as a whole number, and cannot take a fraction; begin it as 1.0, not 1</source>
      <translation>%1 empezó como número entero, y no admite una fracción; empieza con 1.0, no con 1</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 began as a text, and cannot take a number</source>
      <translation>%1 empezó como texto, y no admite un número</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>a script cannot give %1 a text once SetBlackboard has written it</source>
      <translation>un script no puede dar un texto a %1 una vez que SetBlackboard la ha escrito</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 began as a number, and makes a number of any text</source>
      <translation>%1 empezó como número, y convierte cualquier texto en número</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 is a text there, and a number is needed</source>
      <translation>%1 es allí un texto, y hace falta un número</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>as true or false it takes only 0 and 1, and %1 may be something else</source>
      <translation>como verdadero o falso solo admite 0 y 1, y %1 puede ser otra cosa</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>it always works out both sides of &amp;&amp; and ||, and so %1 too</source>
      <translation>siempre evalúa ambos lados de &amp;&amp; y ||, y por tanto también %1</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 compares a number with a text that is none</source>
      <translation>%1 compara un número con un texto que no lo es</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 compares texts there, and numbers in Botscope</source>
      <translation>%1 compara allí textos, y en Botscope números</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>one side of %1 must be a text</source>
      <translation>un lado de %1 debe ser un texto</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>in %1 it spells a number that was worked out, a fraction or a truth value with six decimals, as in 3.000000</source>
      <translation>en %1 escribe un número calculado, una fracción o un valor de verdad con seis decimales, como 3.000000</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>in %1, '%2' is a text there, and a number in Botscope</source>
      <translation>en %1, '%2' es allí un texto, y en Botscope un número</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 calculates with what is a text there</source>
      <translation>%1 calcula con algo que allí es un texto</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 may be 0 / 0, for which &lt; and &gt; hold there, and not in Botscope</source>
      <translation>%1 puede ser 0 / 0, para lo que &lt; y &gt; se cumplen allí, y no en Botscope</translation>
    </message>
    <message>
      <location filename="../core/portability/script_differences.cpp" />
      <source>%1 needs whole numbers</source>
      <translation>%1 necesita números enteros</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>version 3 has no %1</source>
      <translation>la versión 3 no tiene %1</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>%1 is empty</source>
      <translation>%1 está vacío</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>version %1 has no %2</source>
      <translation>la versión %1 no tiene %2</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>version 3 repeats within one tick, and version 4 does not. The file has no BTCPP_format, so it is taken to be of version 4</source>
      <translation>la versión 3 repite dentro de un tick, y la versión 4 no. El archivo no tiene BTCPP_format, así que se toma como de la versión 4</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>a ReactiveSequence may have one AsyncSequence at most</source>
      <translation>una ReactiveSequence puede tener una AsyncSequence como máximo</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>under a ReactiveSequence, version 4.10 takes &lt;%1/&gt; but not &lt;%2 ID="%1"/&gt;</source>
      <translation>bajo una ReactiveSequence, la versión 4.10 admite &lt;%1/&gt; pero no &lt;%2 ID="%1"/&gt;</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it may take "=" for the key %1; write {=}</source>
      <translation>puede tomar "=" por la clave %1; escribe {=}</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it takes the value of %1 for the name of the key; leave out the braces</source>
      <translation>toma el valor de %1 por el nombre de la clave; quita las llaves</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>%1 needs a key in braces</source>
      <translation>%1 necesita una clave entre llaves</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it does not read "%1" as Botscope does; write one of %2</source>
      <translation>no lee "%1" como Botscope; escribe uno de %2</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>an empty case matches an empty text, and in Botscope nothing</source>
      <translation>un caso vacío coincide con un texto vacío, y en Botscope con nada</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it keeps the spaces in "%1", and Botscope drops them</source>
      <translation>conserva los espacios de "%1", y Botscope los quita</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it takes whole numbers only, and not %1</source>
      <translation>solo admite números enteros, y no %1</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>%1 cannot be below 0</source>
      <translation>%1 no puede ser menor que 0</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it also shares the keys that start with _, and Botscope does not</source>
      <translation>también comparte las claves que empiezan por _, y Botscope no</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>it passes no port whose name starts with _, such as %1</source>
      <translation>no pasa ningún puerto cuyo nombre empiece por _, como %1</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>in a SubTree, version 3 takes the braces of %1 for a part of the key's name</source>
      <translation>en un SubTree, la versión 3 toma las llaves de %1 como parte del nombre de la clave</translation>
    </message>
    <message>
      <location filename="../core/portability/spelling_differences.cpp" />
      <source>as a default, {=} does not stand for the key %1</source>
      <translation>como valor por defecto, {=} no representa la clave %1</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>a chunk of the recording would exceed the limit of %1 MiB</source>
      <translation>un bloque de la grabación superaría el límite de %1 MiB</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>this part of the recording is damaged</source>
      <translation>esta parte de la grabación está dañada</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>a recording cannot be read from a pipe or a device; save it as a file first</source>
      <translation>una grabación no se puede leer de una tubería ni de un dispositivo; guárdala antes como archivo</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>this is not a Botscope recording</source>
      <translation>no es una grabación de Botscope</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>the file is cut off inside its header</source>
      <translation>el archivo está truncado dentro de su cabecera</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>this recording has format version %1, but this Botscope reads up to version %2; use a newer one</source>
      <translation>esta grabación tiene la versión %1 del formato, pero este Botscope lee hasta la versión %2; usa uno más reciente</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>another program moved, removed or changed the file during the recording</source>
      <translation>otro programa movió, eliminó o modificó el archivo durante la grabación</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>the file has changed since it was opened</source>
      <translation>el archivo ha cambiado desde que se abrió</translation>
    </message>
    <message>
      <location filename="../core/recording/chunk_store.cpp" />
      <source>the file has been overwritten since it was opened, so that run is gone</source>
      <translation>el archivo se ha sobrescrito desde que se abrió, así que esa ejecución se ha perdido</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>More has been added to %1 since you opened it.</source>
      <translation>Se ha añadido más a %1 desde que lo abriste.</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>%1 has been recorded again. This is still the run that you opened.</source>
      <translation>%1 se ha vuelto a grabar. Esta sigue siendo la ejecución que abriste.</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>%1 has been moved or removed. This is still the run that you opened; save it to keep it.</source>
      <translation>%1 se ha movido o eliminado. Esta sigue siendo la ejecución que abriste; guárdala para conservarla.</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>Another program has overwritten %1, so the run that you opened is gone.</source>
      <translation>Otro programa ha sobrescrito %1, así que la ejecución que abriste se ha perdido.</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>This is the recording %1.</source>
      <translation>Esta es la grabación %1.</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>Open it again</source>
      <translation>Volver a abrirlo</translation>
    </message>
    <message>
      <location filename="../core/recording/file_source.cpp" />
      <source>Open the new run</source>
      <translation>Abrir la nueva ejecución</translation>
    </message>
    <message>
      <location filename="../core/recording/gaps.cpp" />
      <source>%1 to %2</source>
      <translation>%1 a %2</translation>
    </message>
    <message>
      <location filename="../core/recording/gaps.cpp" />
      <source>%1 and others up to %2</source>
      <translation>%1 y otros hasta el %2</translation>
    </message>
    <message>
      <location filename="../core/recording/gaps.cpp" />
      <source>Ticks %1 are missing from the recording, so this does not cover them.</source>
      <translation>Faltan los ticks %1 en la grabación, así que aquí no se tienen en cuenta.</translation>
    </message>
    <message>
      <location filename="../core/recording/gaps.cpp" />
      <source>A spectator is sent the decisions of the agent that it follows and of no other, so this covers only those.</source>
      <translation>Un espectador solo recibe las decisiones del agente al que sigue, así que esto solo abarca esas.</translation>
    </message>
    <message>
      <location filename="../core/recording/gaps.cpp" />
      <source>ticks %1 are missing from the recording</source>
      <translation>faltan los ticks %1 en la grabación</translation>
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>there is no tick %1; the recording runs from %2 to %3</source>
      <translation>no existe el tick %1; la grabación va del %2 al %3</translation>
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>tick %1 lies in a damaged part of the recording, or was not recorded</source>
      <translation>el tick %1 está en una parte dañada de la grabación, o no se grabó</translation>
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the file is cut short or still being written, so nothing can be added to it</source>
      <translation>el archivo está truncado o aún se está escribiendo, así que no se le puede añadir nada</translation>
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>ticks %1 to %2 cannot be decoded</source>
      <translation>no se pueden decodificar los ticks %1 a %2</translation>
    </message>
    <message>
      <location filename="../core/recording/recording.cpp" />
      <source>the recording is damaged; its other parts still open</source>
      <translation>la grabación está dañada; sus demás partes sí se abren</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>its map and trees cannot be read: %1</source>
      <translation>no se pueden leer su mapa y sus árboles: %1</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>the recording is damaged, and none of its frames can be read</source>
      <translation>la grabación está dañada y no se puede leer ninguno de sus fotogramas</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>the file is cut off before its first frame</source>
      <translation>el archivo está truncado antes de su primer fotograma</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>the recording is damaged here, near tick %1</source>
      <translation>la grabación está dañada aquí, cerca del tick %1</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>the recording is damaged here: ticks %1 to %2 are lost</source>
      <translation>la grabación está dañada aquí: se perdieron los ticks %1 a %2</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>%1; if a tree or a rule was changed in them, later ticks may be explained with the old one</source>
      <translation>%1; si en ellos se cambió un árbol o una regla, puede que los ticks posteriores se expliquen con la versión anterior</translation>
    </message>
    <message>
      <location filename="../core/recording/recording_index.cpp" />
      <source>the recording is cut short; it is whole up to tick %1</source>
      <translation>la grabación está truncada; está completa hasta el tick %1</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>a team has %1 agents</source>
      <translation>un equipo tiene %1 agentes</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>its tables do not fit together</source>
      <translation>sus tablas no concuerdan</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>an override does not fit its agents and trees</source>
      <translation>una intervención en un nodo no encaja con sus agentes y árboles</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>units_per_metre must be from %1 to %2</source>
      <translation>units_per_metre debe estar entre %1 y %2</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>it has no agents</source>
      <translation>no tiene agentes</translation>
    </message>
    <message>
      <location filename="../core/recording/scene_codec.cpp" />
      <source>ticks_per_second must be from %1 to %2</source>
      <translation>ticks_per_second debe estar entre %1 y %2</translation>
    </message>
    <message>
      <location filename="../core/recording/series.cpp" />
      <source>there is no series "%1"</source>
      <translation>no existe la serie "%1"</translation>
    </message>
    <message>
      <location filename="../core/recording/series.cpp" />
      <source>there is no series "%1"; there are %2, and every key of the blackboard</source>
      <translation>no existe la serie "%1"; existen %2 y todas las claves de la pizarra</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>%1 reaches the checkpoint</source>
      <translation>%1 alcanza el punto de control</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>%1 captures a point</source>
      <translation>%1 captura un punto</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>%1 resupplies</source>
      <translation>%1 se reabastece</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>Other</source>
      <translation>Otros</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>%1: %4</source>
      <translation>%1: %4</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>an enemy</source>
      <translation>un enemigo</translation>
    </message>
    <message>
      <location filename="../core/recording/version1_tables.cpp" />
      <source>no path leads there</source>
      <translation>ninguna ruta lleva allí</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the recording was made by a build that simulates differently, and cannot be continued: %1</source>
      <translation>la grabación se hizo con una compilación que simula de otra forma, y no se puede continuar: %1</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the branch does not end as the original does at tick %1; a change seems to be lost with the missing part of the original</source>
      <translation>la rama no termina como el original en el tick %1; parece que se perdió un cambio con la parte que falta del original</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the branch does not end as the original does at tick %1, because that was made by a build that simulates differently</source>
      <translation>la rama no termina como el original en el tick %1, porque este se hizo con una compilación que simula de otra forma</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>%1 was not ticked in that time, so holding it back has changed nothing</source>
      <translation>%1 no se ejecutó en ese tiempo, así que retenerlo no ha cambiado nada</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>%1 was forced, but was not ticked in that time or failed at once</source>
      <translation>%1 se forzó, pero no se ejecutó en ese tiempo o falló de inmediato</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>%1 made no choice between two or more in that time, so nothing has changed</source>
      <translation>%1 no eligió entre dos o más en ese tiempo, así que nada ha cambiado</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the recording does not hold the simulation's state for tick %1, so it cannot be continued from there</source>
      <translation>la grabación no contiene el estado de la simulación en el tick %1, así que no se puede continuar desde ahí</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>its keyframes do not fit</source>
      <translation>sus fotogramas clave no concuerdan</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>here the run ends at tick %1</source>
      <translation>aquí la ejecución termina en el tick %1</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the simulation departs from the recording at tick %1, so the branch differs even without a change; damage may have taken a change</source>
      <translation>la simulación se aparta de la grabación en el tick %1, así que la rama difiere incluso sin cambios; puede que los daños hayan borrado un cambio</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the recording was made by a build that simulates differently: this one departs from it at tick %1, so the branch differs even without a change</source>
      <translation>la grabación se hizo con una compilación que simula de otra forma: esta se aparta de ella en el tick %1, así que la rama difiere incluso sin cambios</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the run has ended at tick %1; go back to make a change</source>
      <translation>la ejecución terminó en el tick %1; retrocede para hacer un cambio</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the original's change after tick %1 is not repeated: %2</source>
      <translation>el cambio del original posterior al tick %1 no se repite: %2</translation>
    </message>
    <message>
      <location filename="../core/run/branch.cpp" />
      <source>the branch lacks ticks %1, as its original does</source>
      <translation>a la rama le faltan los ticks %1, igual que a su original</translation>
    </message>
    <message>
      <location filename="../core/run/catalog.cpp" />
      <source>there is no game "%1"</source>
      <translation>no existe el juego "%1"</translation>
    </message>
    <message>
      <location filename="../core/run/catalog.cpp" />
      <source>"%1" is no file and no shipped tree of %2</source>
      <translation>"%1" no es un archivo ni un árbol predefinido de %2</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>an override lasts for one tick at least, and %1 s is less</source>
      <translation>una intervención dura al menos un tick, y %1 s es menos</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>an agent of this size fits nowhere on the map</source>
      <translation>un agente de este tamaño no cabe en ningún lugar del mapa</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>%1 is from 0 to %2, not %3</source>
      <translation>%1 va de 0 a %2, no %3</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>there is no stat "%1"</source>
      <translation>no existe el atributo "%1"</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>there is no kind "%1"</source>
      <translation>no existe el tipo "%1"</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>(%1, %2) lies outside the map</source>
      <translation>(%1, %2) queda fuera del mapa</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>its tree uses %1 from the plugin "%2"; load that to continue the run</source>
      <translation>su árbol usa %1 del plugin "%2"; cárgalo para continuar la ejecución</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>it is a recording of "%1", which Botscope cannot simulate</source>
      <translation>es una grabación de "%1", que Botscope no puede simular</translation>
    </message>
    <message>
      <location filename="../core/run/intervening.cpp" />
      <source>its map or its teams do not suit %1</source>
      <translation>su mapa o sus equipos no sirven para %1</translation>
    </message>
    <message>
      <location filename="../core/run/parameters.cpp" />
      <source>A parameter of the tree.</source>
      <translation>Un parámetro del árbol.</translation>
    </message>
    <message>
      <location filename="../core/run/parameters.cpp" />
      <source>the tree %1 has no parameter "%2"; it declares none in its &lt;TreeNodesModel&gt;</source>
      <translation>el árbol %1 no tiene el parámetro "%2"; no declara ninguno en su &lt;TreeNodesModel&gt;</translation>
    </message>
    <message>
      <location filename="../core/run/parameters.cpp" />
      <source>the tree %1 has no parameter "%2"; it has %3</source>
      <translation>el árbol %1 no tiene el parámetro "%2"; tiene %3</translation>
    </message>
    <message>
      <location filename="../core/run/parameters.cpp" />
      <source>the parameter %1 is no number, so only its default in the tree can be changed</source>
      <translation>el parámetro %1 no es un número, así que solo se puede cambiar su valor predeterminado en el árbol</translation>
    </message>
    <message>
      <location filename="../core/run/parameters.cpp" />
      <source>the parameter %1 is true or false, not %2</source>
      <translation>el parámetro %1 es true o false, no %2</translation>
    </message>
    <message>
      <location filename="../core/run/reproduction.cpp" />
      <source>this run was recorded from another program or a host, so no command makes it again</source>
      <translation>esta ejecución se grabó de otro programa o de un anfitrión, así que ningún comando la repite</translation>
    </message>
    <message>
      <location filename="../core/run/reproduction.cpp" />
      <source>the start of this run is lost, so no command makes it again</source>
      <translation>el inicio de esta ejecución se ha perdido, así que ningún comando la repite</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>what the map lacks is placed from the seed: %1</source>
      <translation>lo que le falta al mapa se coloca según la semilla: %1</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>the map's game</source>
      <translation>el juego del mapa</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>a team in %1 has from 1 to %2 bots, not %3</source>
      <translation>un equipo en %1 tiene de 1 a %2 bots, no %3</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>the map's rules</source>
      <translation>las reglas del mapa</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>What plugins draw</source>
      <translation>Lo que dibujan los plugins</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>a generated map is from %1 to %2 m wide, not %3</source>
      <translation>un mapa generado mide de %1 a %2 m de ancho, no %3</translation>
    </message>
    <message>
      <location filename="../core/run/setup.cpp" />
      <source>it was checked as a tree of %1, but fits another game as well; choose one with --game</source>
      <translation>se comprobó como árbol de %1, pero encaja igual en otro juego; elige uno con --game</translation>
    </message>
    <message>
      <location filename="../core/run/simulation_source.cpp" />
      <source>The run could not be recorded: %1</source>
      <translation>No se pudo grabar la ejecución: %1</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>a radius of %1 with a spacing of %2 gives more than the %3 candidates that a Choose may have</source>
      <translation>un radio de %1 con una separación de %2 da más de los %3 candidatos que admite un Choose</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>the radius of a Choose cannot be below 0</source>
      <translation>el radio de un Choose no puede ser menor que 0</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>the spacing of a Choose must be above 0</source>
      <translation>la separación de un Choose debe ser mayor que 0</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Finds the candidate with the highest score. In its scripts, "it" is the candidate.</source>
      <translation>Encuentra el candidato con mayor puntuación. En sus scripts, "it" es el candidato.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>The kind of candidate.</source>
      <translation>El tipo de candidato.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Gets the winner's place.</source>
      <translation>Recibe el lugar del ganador.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>A script that a candidate must make true.</source>
      <translation>Un script que un candidato debe cumplir.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>A script that gives a candidate's score. Ties go to the first.</source>
      <translation>Un script que da la puntuación de un candidato. En un empate gana el primero.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>The centre of the search; by default the agent.</source>
      <translation>El centro de la búsqueda; por defecto, el agente.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Metres from the centre; by default 10 for points, and no limit for the rest.</source>
      <translation>Metros desde el centro; por defecto 10 para points, y sin límite para el resto.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Metres between points.</source>
      <translation>Metros entre puntos.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Only markers with this tag count.</source>
      <translation>Solo cuentan las marcas con esta etiqueta.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>Added to the score of the last winner, against dithering.</source>
      <translation>Se suma a la puntuación del último ganador, para evitar titubeos.</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>it finds no candidate among %1</source>
      <translation>no encuentra ningún candidato entre %1</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>no candidate is left</source>
      <translation>no queda ningún candidato</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>it has no centre: %1 is %2</source>
      <translation>no tiene centro: %1 es %2</translation>
    </message>
    <message>
      <location filename="../core/sim/choose_leaf.cpp" />
      <source>it finds no candidate among %1 with the tag %2</source>
      <translation>no encuentra entre %1 ningún candidato con la etiqueta %2</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Radius of an agent.</source>
      <translation>Radio de un agente.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Top speed of an agent.</source>
      <translation>Velocidad máxima de un agente.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>How hard an agent can speed up, brake and turn.</source>
      <translation>Con qué fuerza puede un agente acelerar, frenar y girar.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>How fast an agent turns its face.</source>
      <translation>Con qué rapidez cambia un agente de orientación.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Weight of wall avoidance in the steering.</source>
      <translation>Peso de evitar paredes en el steering.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Weight of keeping apart from neighbours, unless bodies are solid.</source>
      <translation>Peso de la separación de los vecinos, salvo que los cuerpos sean sólidos.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>1 makes bodies avoid and block each other. With 0 they can pass through each other.</source>
      <translation>Con 1, los cuerpos se esquivan y se bloquean. Con 0 pueden atravesarse.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Side of the navmesh's smallest cell.</source>
      <translation>Lado de la celda mínima del navmesh.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>1 finds paths over the classic graph, 0 over the fast one.</source>
      <translation>1 busca rutas en el grafo clásico; 0, en el rápido.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>From a path request to its earliest answer.</source>
      <translation>Desde que se pide una ruta hasta su respuesta más temprana.</translation>
    </message>
    <message>
      <location filename="../core/sim/engine_rules.cpp" />
      <source>Paths answered in a tick, for each 1,000 agents begun. 0 searches at once on the simulation's thread.</source>
      <translation>Rutas resueltas por tick, por cada 1000 agentes o fracción. 0 busca de inmediato en el hilo de la simulación.</translation>
    </message>
    <message>
      <location filename="../core/sim/map_places.cpp" />
      <source>The name of the marker, or of the door's house.</source>
      <translation>El nombre de la marca, o de la casa de la puerta.</translation>
    </message>
    <message>
      <location filename="../core/sim/map_places.cpp" />
      <source>The marker's tag.</source>
      <translation>La etiqueta de la marca.</translation>
    </message>
    <message>
      <location filename="../core/sim/map_places.cpp" />
      <source>How wide the door is.</source>
      <translation>El ancho de la puerta.</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>ticks</source>
      <translation>ticks</translation>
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
      <translation>grados</translation>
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
      <translation>grados/s</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>the rule %1 must be a whole number from %2 to %3, not %4</source>
      <translation>la regla %1 debe ser un número entero de %2 a %3, no %4</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>the rule %1 must be from %2 to %3, not %4</source>
      <translation>la regla %1 debe estar entre %2 y %3, no %4</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>there is no rule "%1"</source>
      <translation>no existe la regla "%1"</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>%2 has no rule "%1"; "botscope rules --game %2" lists them, and a tree's parameter is set as tree.%1</source>
      <translation>%2 no tiene la regla "%1"; "botscope rules --game %2" las enumera, y un parámetro de un árbol se fija como tree.%1</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>"%1" does not set a rule; write RULE=VALUE</source>
      <translation>"%1" no define una regla; escribe REGLA=VALOR</translation>
    </message>
    <message>
      <location filename="../core/sim/rules.cpp" />
      <source>the rule %1 needs a number such as 0.5, not "%2"</source>
      <translation>la regla %1 necesita un número como 0.5, no "%2"</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it has no target: %1 is %2</source>
      <translation>no tiene objetivo: %1 es %2</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>waiting for a path to %1</source>
      <translation>esperando una ruta a %1</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>no path leads to %1</source>
      <translation>ninguna ruta lleva a %1</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it is %1 m from %2, needs to be within %3</source>
      <translation>está a %1 m de %2, debe estar a %3 como mucho</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Its weight among the steering behaviours.</source>
      <translation>Su peso entre los comportamientos de steering.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Follows a path to a point.</source>
      <translation>Sigue una ruta hasta un punto.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Heads straight for a point at full speed.</source>
      <translation>Va directo a un punto a toda velocidad.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Heads straight for a point and slows to a stop on it.</source>
      <translation>Va directo a un punto y frena hasta detenerse en él.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Runs straight away from a point.</source>
      <translation>Huye de un punto en línea recta.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>What to run from.</source>
      <translation>De qué huir.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Metres from it at which it succeeds.</source>
      <translation>Metros de distancia a los que tiene éxito.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it is %1 m from %2, needs to be more than %3</source>
      <translation>está a %1 m de %2, debe estar a más de %3</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Turns the agent's face to a point, whichever way it moves.</source>
      <translation>Orienta al agente hacia un punto, se mueva hacia donde se mueva.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Degrees off at which it succeeds.</source>
      <translation>Grados de desvío con los que tiene éxito.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it faces %1° away from %2, needs to be within %3</source>
      <translation>mira a %1° de %2, debe ser %3 como mucho</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Finds the nearest place of a kind that the agent knows of.</source>
      <translation>Busca el lugar de un tipo más cercano que el agente conoce.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>The kind of place.</source>
      <translation>El tipo de lugar.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Gets the place.</source>
      <translation>Recibe el lugar.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>Where to measure from; by default the agent.</source>
      <translation>Desde dónde medir; por defecto, el agente.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>0 for the nearest, 1 for the second nearest, and so on.</source>
      <translation>0 para el más cercano, 1 para el segundo, y así sucesivamente.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>If above 0, the rank wraps round within this many.</source>
      <translation>Si es mayor que 0, el puesto vuelve a empezar al llegar a este número.</translation>
    </message>
    <message>
      <location filename="../core/sim/shared_leaves.cpp" />
      <source>it knows of no %1</source>
      <translation>no conoce ningún lugar de tipo %1</translation>
    </message>
    <message>
      <location filename="../core/sim/simulation.cpp" />
      <source>the run cannot go on with these changes</source>
      <translation>la ejecución no puede continuar con estos cambios</translation>
    </message>
    <message>
      <location filename="../core/sim/simulation.cpp" />
      <source>%1 is dead at this tick</source>
      <translation>%1 está muerto en este tick</translation>
    </message>
    <message>
      <location filename="../core/sim/simulation.cpp" />
      <source>the keyframe is damaged, or belongs to another map, other trees or another version</source>
      <translation>el fotograma clave está dañado o pertenece a otro mapa, otros árboles u otra versión</translation>
    </message>
    <message>
      <location filename="../core/sim/simulation_motion.cpp" />
      <source>the closed space around (%1, %2) is too small for all its bodies, so some overlap</source>
      <translation>el espacio cerrado en torno a (%1, %2) es demasiado pequeño para todos sus cuerpos, así que algunos se solapan</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>seek</source>
      <translation>buscar</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>flee</source>
      <translation>huir</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>arrive</source>
      <translation>llegar</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>pursue</source>
      <translation>perseguir</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>evade</source>
      <translation>evadir</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>follow path</source>
      <translation>seguir ruta</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>brake</source>
      <translation>frenar</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>avoid walls</source>
      <translation>evitar paredes</translation>
    </message>
    <message>
      <location filename="../core/steering/blend.cpp" />
      <source>separation</source>
      <translation>separación</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_catalog.cpp" />
      <source>A tree of this file.</source>
      <translation>Un árbol de este archivo.</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_catalog.cpp" />
      <source>A tree of %1.</source>
      <translation>Un árbol de %1.</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_catalog.cpp" />
      <source>The file uses it, but no model describes it.</source>
      <translation>El archivo lo usa, pero ningún modelo lo describe.</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>a tree needs a name</source>
      <translation>un árbol necesita un nombre</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>there is a tree "%1" already</source>
      <translation>ya existe un árbol "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>"%1" cannot be the name of a node type or a port</source>
      <translation>"%1" no puede ser el nombre de un tipo de nodo ni de un puerto</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>there is a node type "%1" already</source>
      <translation>ya existe un tipo de nodo "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>two ports have the name "%1"</source>
      <translation>dos puertos se llaman "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>add a tree first</source>
      <translation>añade primero un árbol</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_edits.cpp" />
      <source>%1 has no room for the children of this node</source>
      <translation>%1 no tiene espacio para los hijos de este nodo</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>a tree file may have %1 MiB at most</source>
      <translation>un archivo de árbol puede tener como máximo %1 MiB</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>there is no such node</source>
      <translation>ese nodo no existe</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>"%1" cannot be a name here: start with a letter, and go on with letters, digits, _ and -</source>
      <translation>"%1" no puede ser un nombre aquí: empieza con una letra y sigue con letras, dígitos, _ y -</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>a node cannot be moved into itself</source>
      <translation>un nodo no se puede mover dentro de sí mismo</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>it is too long</source>
      <translation>es demasiado largo</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>this is not the XML of a node</source>
      <translation>no es el XML de un nodo</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>its UTF-16 is damaged, so saving it would lose something</source>
      <translation>su UTF-16 está dañado, así que al guardarlo se perdería algo</translation>
    </message>
    <message>
      <location filename="../core/tree_edit/tree_text.cpp" />
      <source>the name of a node type or a port has a letter that Windows-1252, the file's encoding, lacks</source>
      <translation>el nombre de un tipo de nodo o de un puerto tiene una letra que no existe en Windows-1252, la codificación del archivo</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_declarations.cpp" />
      <source>"%1" cannot be the name of an enum</source>
      <translation>"%1" no puede ser el nombre de un enum</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_declarations.cpp" />
      <source>the enum %1 needs a whole number, and not "%2"</source>
      <translation>el enum %1 necesita un número entero, y no "%2"</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_declarations.cpp" />
      <source>only an unknown type of node can act like another, and not "%1"</source>
      <translation>solo un tipo de nodo desconocido puede actuar como otro, y no "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_declarations.cpp" />
      <source>"%1" is no built-in control or decorator that %2 can act like</source>
      <translation>"%1" no es un control ni un decorador integrado como el que %2 pueda actuar</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>a tree may be %1 nodes deep at most</source>
      <translation>un árbol puede tener como máximo %1 nodos de profundidad</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>a tree file may have %1 elements at most</source>
      <translation>un archivo de árbol puede tener como máximo %1 elementos</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>the attribute "%1" is given twice</source>
      <translation>el atributo "%1" aparece dos veces</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>the file ends inside a tag</source>
      <translation>el archivo termina dentro de una etiqueta</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>&lt;%1&gt; of line %2 is never closed</source>
      <translation>&lt;%1&gt; de la línea %2 nunca se cierra</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>&lt;%1&gt; of line %2 is still open at &lt;%3&gt;</source>
      <translation>&lt;%1&gt; de la línea %2 sigue sin cerrar en &lt;%3&gt;</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_markup.cpp" />
      <source>it holds a zero byte</source>
      <translation>contiene un byte nulo</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_models.cpp" />
      <source>One of: %1.</source>
      <translation>Uno de estos: %1.</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_spelling.cpp" />
      <source>"%1" is no pre- or post-condition, so it has no effect</source>
      <translation>"%1" no es una precondición ni una poscondición, así que no tiene efecto</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>this element stands outside &lt;root&gt;, so it is not read</source>
      <translation>este elemento está fuera de &lt;root&gt;, así que no se lee</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>the included file "%1" is not read: %2</source>
      <translation>no se lee el archivo incluido "%1": %2</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>it lies in the ROS package "%1"</source>
      <translation>está en el paquete de ROS "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>"%1" includes itself: %2</source>
      <translation>"%1" se incluye a sí mismo: %2</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>includes may be %1 deep, and %2 files of %3 MiB in all, at most</source>
      <translation>las inclusiones admiten como máximo %1 niveles y %2 archivos, de %3 MiB en total</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>the tree "%1" needs exactly one node at its top</source>
      <translation>el árbol "%1" necesita exactamente un nodo en su raíz</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>this tree replaces an earlier one with the ID "%1"</source>
      <translation>este árbol reemplaza a uno anterior con el ID "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>&lt;%1&gt; needs an ID</source>
      <translation>&lt;%1&gt; necesita un ID</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>it has no tree "%1"</source>
      <translation>no tiene ningún árbol "%1"</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>main_tree_to_execute names "%1", but no tree has that ID</source>
      <translation>main_tree_to_execute indica "%1", pero ningún árbol tiene ese ID</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>main_tree_to_execute is missing, so "%1" is taken, which no tree calls</source>
      <translation>falta main_tree_to_execute, así que se toma "%1", al que no llama ningún árbol</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>main_tree_to_execute is missing, so "%1" is taken; no tree calls these either: %2</source>
      <translation>falta main_tree_to_execute, así que se toma "%1"; tampoco a estos los llama ningún árbol: %2</translation>
    </message>
    <message>
      <location filename="../core/tree_xml/tree_xml.cpp" />
      <source>this is not a behavior tree: its outermost element must be &lt;root&gt;</source>
      <translation>no es un árbol de comportamiento: su elemento raíz debe ser &lt;root&gt;</translation>
    </message>
    <message>
      <location filename="../core/tuning/run_book.cpp" />
      <source>the run with seed %1 failed: %2</source>
      <translation>la ejecución con la semilla %1 falló: %2</translation>
    </message>
    <message>
      <location filename="../core/tuning/run_book.cpp" />
      <source>it does not hold the runs of a search for parameters</source>
      <translation>no contiene las ejecuciones de una búsqueda de parámetros</translation>
    </message>
    <message>
      <location filename="../core/tuning/run_book.cpp" />
      <source>it holds an unfinished search of another tree, map, rules or parameters; finish that, remove the file, or write to another</source>
      <translation>contiene una búsqueda sin terminar con otro árbol, mapa, reglas o parámetros; termínala, elimina el archivo o escribe en otro</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuned_tree.cpp" />
      <source>the parameter %1 is declared in an included file; to tune it, declare it in this one</source>
      <translation>el parámetro %1 se declara en un archivo incluido; para ajustarlo, decláralo en este</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuned_tree.cpp" />
      <source>the tree includes other files, and %1 lies in another folder; copy them there</source>
      <translation>el árbol incluye otros archivos, y %1 está en otra carpeta; cópialos allí</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>%1 = %2, as before</source>
      <translation>%1 = %2, como antes</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>%1 = %2, was %3</source>
      <translation>%1 = %2, antes %3</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>No clear gain: %1 points a run (95% interval %2 to %3) on seeds %4 to %5, which the search never saw.</source>
      <translation>Sin mejora clara: %1 puntos por ejecución (intervalo del 95%: de %2 a %3) en las semillas %4 a %5, que la búsqueda nunca vio.</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>No gain: nothing that was tried beat the tree as it is, so the difference is 0 on seeds %4 to %5.</source>
      <translation>Sin mejora: nada de lo probado superó al árbol tal como está, así que la diferencia es 0 en las semillas %4 a %5.</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>Too few seeds to tell: the gain is %1 points a run on seeds %4 to %5, which the search never saw.</source>
      <translation>Muy pocas semillas para saberlo: la mejora es de %1 puntos por ejecución en las semillas %4 a %5, que la búsqueda nunca vio.</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>The tuned tree gains %1 points a run (95% interval %2 to %3) on seeds %4 to %5, which the search never saw.</source>
      <translation>El árbol ajustado mejora %1 puntos por ejecución (intervalo del 95%: de %2 a %3) en las semillas %4 a %5, que la búsqueda nunca vio.</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning.cpp" />
      <source>The tuned tree is worse: %1 points a run (95% interval %2 to %3) on seeds %4 to %5, which the search never saw. Keep the old one, or search on more seeds.</source>
      <translation>El árbol ajustado es peor: %1 puntos por ejecución (intervalo del 95%: de %2 a %3) en las semillas %4 a %5, que la búsqueda nunca vio. Conserva el anterior o busca con más semillas.</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>%1 is a whole number, and its range has fewer than two</source>
      <translation>%1 es un número entero, y su rango contiene menos de dos</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>"%1" is not a parameter with its range, such as reach=2..10</source>
      <translation>"%1" no es un parámetro con su rango, como reach=2..10</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>the range of %1 is empty: it goes from %2 to %3, and its first end must be the lower</source>
      <translation>el rango de %1 está vacío: va de %2 a %3, y su primer extremo debe ser el menor</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>the range of %1 must lie between %2 and %3</source>
      <translation>el rango de %1 debe estar entre %2 y %3</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>a search varies from 1 to %1 parameters</source>
      <translation>una búsqueda varía de 1 a %1 parámetros</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>a search takes from %1 to %2 runs</source>
      <translation>una búsqueda usa de %1 a %2 ejecuciones</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>the test takes from 2 to %1 seeds, which must follow those of the search</source>
      <translation>la prueba usa de 2 a %1 semillas, que deben seguir a las de la búsqueda</translation>
    </message>
    <message>
      <location filename="../core/tuning/tuning_plan.cpp" />
      <source>%1 is given more than one range</source>
      <translation>%1 tiene más de un rango</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/frame_export.cpp" />
      <source>%1: no decision is on record for this tick.</source>
      <translation>%1: no hay ninguna decisión grabada para este tick.</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/frame_export.cpp" />
      <source>Because %1</source>
      <translation>Porque %1</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/inspect_tool.cpp" />
      <source>Dead</source>
      <translation>Muerto</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/inspect_tool.cpp" />
      <source>Click an agent to ask why it acts as it does. Drag to move the view; the wheel zooms.</source>
      <translation>Haz clic en un agente para preguntar por qué actúa así. Arrastra para mover la vista; la rueda hace zoom.</translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/canvas/legend.cpp" />
      <source>and %n more</source>
      <translation>
        <numerusform>y %n más</numerusform>
        <numerusform>y %n más</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../widgets/canvas/map_painter.cpp" />
      <source>%1 units</source>
      <translation>%1 unidades</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/sight_tool.cpp" />
      <source>Point at an agent, an enemy or an item to learn why the selected agent does or does not see it. Click to keep the question in Why.</source>
      <translation>Señala un agente, un enemigo o un objeto para saber por qué el agente seleccionado lo ve o no. Haz clic para conservar la pregunta en «Por qué».</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/trail_painter.cpp" />
      <source>No action is known</source>
      <translation>No se conoce la acción</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/world_canvas.cpp" />
      <source>World</source>
      <translation>Mundo</translation>
    </message>
    <message>
      <location filename="../widgets/canvas/world_picture.cpp" />
      <source>%1, tick %2 (%3)</source>
      <translation>%1, tick %2 (%3)</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>PNG image</source>
      <translation>Imagen PNG</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>SVG drawing</source>
      <translation>Dibujo SVG</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>PDF document</source>
      <translation>Documento PDF</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>Saved %1</source>
      <translation>Se guardó %1</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>%1 could not be saved.</source>
      <translation>No se pudo guardar %1.</translation>
    </message>
    <message>
      <location filename="../widgets/common/file_dialogs.cpp" />
      <source>Botscope</source>
      <translation>Botscope</translation>
    </message>
    <message>
      <location filename="../widgets/common/image_export.cpp" />
      <source>there is not enough memory for an image of this size</source>
      <translation>no hay memoria suficiente para una imagen de este tamaño</translation>
    </message>
    <message>
      <location filename="../widgets/common/image_export.cpp" />
      <source>the name of an image must end in .png, .svg or .pdf</source>
      <translation>el nombre de una imagen debe terminar en .png, .svg o .pdf</translation>
    </message>
    <message>
      <location filename="../widgets/common/image_export.cpp" />
      <source>an image's sides are from %1 to %2 pixels, not %3 by %4</source>
      <translation>los lados de una imagen miden de %1 a %2 píxeles, no %3 por %4</translation>
    </message>
    <message>
      <location filename="../widgets/common/number_edit.cpp" />
      <source>Several</source>
      <translation>Varios</translation>
    </message>
    <message>
      <location filename="../widgets/common/number_edit.cpp" />
      <source>Not changed: “%1” is not a number from %2 to %3.</source>
      <translation>No se cambió: “%1” no es un número de %2 a %3.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/bounds_tool.cpp" />
      <source>Drag the handles around the world to resize it. Its objects stay where they are. With symmetry, the opposite edge moves too.</source>
      <translation>Arrastra los tiradores del mundo para cambiar su tamaño. Sus objetos no se mueven. Con simetría, el borde opuesto también se mueve.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/bounds_tool.cpp" />
      <source>Resize the world</source>
      <translation>Redimensionar el mundo</translation>
    </message>
    <message>
      <location filename="../widgets/editor/design_layers.cpp" />
      <source>Too narrow: %1 m</source>
      <translation>Demasiado estrecho: %1 m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/design_layers.cpp" />
      <source>Preview: %1
The seed places it, because the map has none.</source>
      <translation>Vista previa: %1
Lo coloca la semilla, porque el mapa no tiene ninguno.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Doors</source>
      <translation>Puertas</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Offset</source>
      <translation>Posición</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Width</source>
      <translation>Ancho</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Add a door</source>
      <translation>Añadir una puerta</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Change a door</source>
      <translation>Cambiar una puerta</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Remove this door</source>
      <translation>Quitar esta puerta</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Remove a door</source>
      <translation>Quitar una puerta</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>North</source>
      <translation>Norte</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>East</source>
      <translation>Este</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>South</source>
      <translation>Sur</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>West</source>
      <translation>Oeste</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>Side</source>
      <translation>Bando</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>As before the house was turned</source>
      <translation>Según estaba la casa antes de girarla</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_list.cpp" />
      <source>From the middle of the side</source>
      <translation>Desde el centro del lado</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_tool.cpp" />
      <source>Click a house's wall to add a door. Drag a door to slide it, or its end to widen it; Delete removes the chosen one.</source>
      <translation>Haz clic en la pared de una casa para añadir una puerta. Arrastra una puerta para deslizarla, o su extremo para ensancharla; Supr quita la elegida.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/door_tool.cpp" />
      <source>%1 m wide</source>
      <translation>%1 m de ancho</translation>
    </message>
    <message>
      <location filename="../widgets/editor/handles.cpp" />
      <source>%1 × %2 m</source>
      <translation>%1 × %2 m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/image_dialog.cpp" />
      <source>What is occupied or unknown becomes solid. The image stays as the map's backdrop.</source>
      <translation>Lo ocupado o desconocido se vuelve sólido. La imagen queda como fondo del mapa.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/image_dialog.cpp" />
      <source>Dark pixels become solid. The image stays as the map's backdrop.</source>
      <translation>Los píxeles oscuros se vuelven sólidos. La imagen queda como fondo del mapa.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/image_dialog.cpp" />
      <source> m</source>
      <translation> m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/image_dialog.cpp" />
      <source>Light pixels are solid, and dark ones free</source>
      <translation>Los píxeles claros son sólidos, y los oscuros libres</translation>
    </message>
    <message>
      <location filename="../widgets/editor/image_dialog.cpp" />
      <source>A &amp;pixel is</source>
      <translation>Un &amp;píxel mide</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>The file does not say what is solid. These are guesses: check them in the picture.</source>
      <translation>El archivo no dice qué es sólido. Son suposiciones: compruébalas en la imagen.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Named objects become spawns, items and enemies</source>
      <translation>Convertir objetos con nombre en puntos de aparición, ítems y enemigos</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Cells with no tile in any layer are solid</source>
      <translation>Las celdas sin tile en ninguna capa son sólidas</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Layer</source>
      <translation>Capa</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Holds</source>
      <translation>Contiene</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Role</source>
      <translation>Rol</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Markers</source>
      <translation>Marcas</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Why that was guessed</source>
      <translation>Por qué se supuso</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>A tile is</source>
      <translation>Un tile mide</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>&amp;Level</source>
      <translation>&amp;Nivel</translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>%Ln object(s)</source>
      <translation>
        <numerusform>%Ln objeto</numerusform>
        <numerusform>%Ln objetos</numerusform>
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
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Ignored</source>
      <translation>Ignorada</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>All solid</source>
      <translation>Todo sólido</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Solid if marked</source>
      <translation>Sólido lo marcado</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Walkable</source>
      <translation>Transitable</translation>
    </message>
    <message>
      <location filename="../widgets/editor/import_dialog.cpp" />
      <source>Marked: by a property, a collision shape, a name or a class.
Walkable: all that it does not cover is solid.</source>
      <translation>Marcado: por una propiedad, una forma de colisión, un nombre o una clase.
Transitable: todo lo que no cubre es sólido.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Mend the map's errors first</source>
      <translation>Corrige primero los errores del mapa</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>This takes a game with red and blue spawns</source>
      <translation>Requiere puntos de aparición rojos y azules</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>In sight of the pointer, within %1 m</source>
      <translation>A la vista del puntero, hasta %1 m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Seen from all around, up to %1 m</source>
      <translation>Visible desde todas partes, hasta %1 m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Seen from half of that area</source>
      <translation>Visible desde la mitad de esa zona</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Sheltered</source>
      <translation>Resguardado</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Red gets there first</source>
      <translation>El rojo llega antes</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Blue gets there first</source>
      <translation>El azul llega antes</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>They meet here</source>
      <translation>Aquí se encuentran</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Seen from %1% of the area within sight</source>
      <translation>Visible desde el %1% de la zona al alcance de la vista</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>%L1 m</source>
      <translation>%L1 m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>no way</source>
      <translation>sin ruta</translation>
    </message>
    <message>
      <location filename="../widgets/editor/level_survey.cpp" />
      <source>Red: %1
Blue: %2</source>
      <translation>Rojo: %1
Azul: %2</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Set the symmetry</source>
      <translation>Fijar la simetría</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Not changed: the map is edited in Edit.</source>
      <translation>Sin cambios: el mapa se edita en Editar.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>A recording cannot be edited.</source>
      <translation>Una grabación no se puede editar.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Not changed: a map is at least %L1 m wide and high, lies within %L2 m of the origin, and has at most %L3 objects and %L4 doors to a house.</source>
      <translation>No se cambió: un mapa mide al menos %L1 m de ancho y de alto, no se aleja más de %L2 m del origen y tiene como máximo %L3 objetos y %L4 puertas por casa.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Add %1</source>
      <translation>Añadir %1</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Delete</source>
      <translation>Eliminar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Duplicate</source>
      <translation>Duplicar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Mirror</source>
      <translation>Reflejar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>These two are twins, and follow one another. Select objects of one half.</source>
      <translation>Estos dos son gemelos y se siguen el uno al otro. Selecciona objetos de una mitad.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>The preview is not up to date yet. Try again in a moment.</source>
      <translation>La vista previa aún no está al día. Inténtalo de nuevo en un momento.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Make the preview real</source>
      <translation>Hacer real la vista previa</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Reorder</source>
      <translation>Reordenar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>The clipboard holds no objects of a map.</source>
      <translation>El portapapeles no contiene objetos de un mapa.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_editor.cpp" />
      <source>Paste</source>
      <translation>Pegar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Set the game</source>
      <translation>Fijar el juego</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Rename the map</source>
      <translation>Renombrar el mapa</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Left</source>
      <translation>Izquierda</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Right</source>
      <translation>Derecha</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Top</source>
      <translation>Arriba</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>Bottom</source>
      <translation>Abajo</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_panel.cpp" />
      <source>%1 rules, saved in the map</source>
      <translation>Reglas de %1, guardadas en el mapa</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_preview.cpp" />
      <source>%1 × %2 m: %3</source>
      <translation>%1 × %2 m: %3</translation>
    </message>
    <message>
      <location filename="../widgets/editor/map_preview.cpp" />
      <source>empty</source>
      <translation>vacío</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>No symmetry</source>
      <translation>Sin simetría</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>Through the centre</source>
      <translation>Por el centro</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>Left and right</source>
      <translation>Izquierda y derecha</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>Top and bottom</source>
      <translation>Arriba y abajo</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>New map</source>
      <translation>Nuevo mapa</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>Untitled</source>
      <translation>Sin título</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>Each edit is repeated on the other half, so that neither team is favoured.</source>
      <translation>Cada edición se repite en la otra mitad, para que ningún equipo tenga ventaja.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>&amp;Name</source>
      <translation>&amp;Nombre</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>&amp;Game</source>
      <translation>&amp;Juego</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>&amp;Width</source>
      <translation>A&amp;ncho</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_map_dialog.cpp" />
      <source>&amp;Height</source>
      <translation>&amp;Alto</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>Density</source>
      <translation>Densidad</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>New random world</source>
      <translation>Nuevo mundo aleatorio</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>The same choices always give the same world.</source>
      <translation>Las mismas opciones dan siempre el mismo mundo.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>Another seed</source>
      <translation>Otra semilla</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>The game's usual</source>
      <translation>Lo habitual del juego</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>Seed</source>
      <translation>Semilla</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>&amp;Density</source>
      <translation>&amp;Densidad</translation>
    </message>
    <message>
      <location filename="../widgets/editor/new_world_dialog.cpp" />
      <source>%1% of the usual</source>
      <translation>%1% de lo habitual</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list.cpp" />
      <source>Find by kind or name</source>
      <translation>Buscar por tipo o nombre</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list.cpp" />
      <source>The map is empty. Choose a tool at the left, and draw on it.</source>
      <translation>El mapa está vacío. Elige una herramienta a la izquierda y dibuja en él.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Hidden in the editor; a run still has it</source>
      <translation>Oculto en el editor; la ejecución lo sigue incluyendo</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Shown</source>
      <translation>Visible</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Locked</source>
      <translation>Bloqueado</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_list_model.cpp" />
      <source>Not locked</source>
      <translation>Sin bloquear</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Rotation</source>
      <translation>Rotación</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>°</source>
      <translation>°</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Wall</source>
      <translation>Pared</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Team</source>
      <translation>Equipo</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>None: the survivor</source>
      <translation>Ninguno: el superviviente</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Kind</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Drawn from the seed</source>
      <translation>Según la semilla</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Tag</source>
      <translation>Etiqueta</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Centre x</source>
      <translation>Centro x</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Centre y</source>
      <translation>Centro y</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Height</source>
      <translation>Alto</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Medkit</source>
      <translation>Botiquín</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Food</source>
      <translation>Comida</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Pistol</source>
      <translation>Pistola</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Garbage</source>
      <translation>Basura</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Normal</source>
      <translation>Normal</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Runner</source>
      <translation>Corredor</translation>
    </message>
    <message>
      <location filename="../widgets/editor/object_properties.cpp" />
      <source>Heavy</source>
      <translation>Pesado</translation>
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Drag out a house, or click for one of the usual size. Ctrl inverts snapping; Esc cancels.</source>
      <translation>Arrastra para trazar una casa, o haz clic para una del tamaño habitual. Ctrl invierte el ajuste; Esc cancela.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Drag out an obstacle, or click for one of the usual size. Ctrl inverts snapping; Esc cancels.</source>
      <translation>Arrastra para trazar un obstáculo, o haz clic para uno del tamaño habitual. Ctrl invierte el ajuste; Esc cancela.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Click the corners of an obstacle. Enter finishes, Backspace removes the last, Esc cancels.</source>
      <translation>Haz clic en las esquinas del obstáculo. Intro termina, Retroceso quita la última, Esc cancela.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/placing_tools.cpp" />
      <source>Click to place: %1. The next one is like the selected one. Ctrl inverts snapping.</source>
      <translation>Haz clic para colocar: %1. El siguiente será como el seleccionado. Ctrl invierte el ajuste.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/preview_dialog.cpp" />
      <source>Import %1</source>
      <translation>Importar %1</translation>
    </message>
    <message>
      <location filename="../widgets/editor/preview_dialog.cpp" />
      <source>What was made of it</source>
      <translation>En qué se convirtió</translation>
    </message>
    <message>
      <location filename="../widgets/editor/preview_dialog.cpp" />
      <source>&amp;Import</source>
      <translation>&amp;Importar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>Distances</source>
      <translation>Distancias</translation>
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>Walk to</source>
      <translation>Camino a</translation>
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>Metres along the shortest path from each team's nearest spawn. A clearly shorter way is bold.</source>
      <translation>Metros por la ruta más corta desde el punto de aparición más cercano de cada equipo. Un camino claramente más corto va en negrita.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>No problems.</source>
      <translation>No hay problemas.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/problems_panel.cpp" />
      <source>And %L1 more.</source>
      <translation>Y %L1 más.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Checkpoints are visited in this order.</source>
      <translation>Los puntos de control se visitan en este orden.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Order</source>
      <translation>Orden</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Set %1</source>
      <translation>Cambiar %1</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>Select objects, on the map or in the list, to edit them here.</source>
      <translation>Selecciona objetos, en el mapa o en la lista, para editarlos aquí.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>What is selected is locked.</source>
      <translation>La selección está bloqueada.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/properties_panel.cpp" />
      <source>%L1 objects</source>
      <translation>%L1 objetos</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Opacity</source>
      <translation>Opacidad</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Scale</source>
      <translation>Escala</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>px/m</source>
      <translation>px/m</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Choose…</source>
      <translation>Elegir…</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Change the reference image</source>
      <translation>Cambiar la imagen de referencia</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Remove the reference image</source>
      <translation>Quitar la imagen de referencia</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Choose a reference image</source>
      <translation>Elegir una imagen de referencia</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Images (%1)</source>
      <translation>Imágenes (%1)</translation>
    </message>
    <message>
      <location filename="../widgets/editor/reference_panel.cpp" />
      <source>Choose a sketch, a floor plan or a screenshot to trace. It lies beneath the objects, and no run uses it.</source>
      <translation>Elige un boceto, un plano o una captura para calcar. Queda bajo los objetos, y ninguna ejecución lo usa.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/ruler_tool.cpp" />
      <source>Drag to measure. Ctrl inverts snapping.</source>
      <translation>Arrastra para medir. Ctrl invierte el ajuste.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/ruler_tool.cpp" />
      <source>%1 m at %2°
x %3   y %4</source>
      <translation>%1 m a %2°
x %3   y %4</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Click an object, or drag a band. Shift-click adds, Alt-click reaches what is covered, arrows nudge. The right button has a menu, and pans.</source>
      <translation>Haz clic en un objeto o arrastra un marco. Mayús+clic añade, Alt+clic alcanza lo tapado, las flechas empujan. Botón derecho: menú y desplazar.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Move</source>
      <translation>Mover</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Rotate</source>
      <translation>Girar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Resize</source>
      <translation>Redimensionar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>Nudge</source>
      <translation>Desplazar</translation>
    </message>
    <message>
      <location filename="../widgets/editor/select_tool.cpp" />
      <source>%1°</source>
      <translation>%1°</translation>
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Click an obstacle, and drag its corners. Double-click an edge to split it; Delete removes the chosen corner.</source>
      <translation>Haz clic en un obstáculo y arrastra sus esquinas. Haz doble clic en un lado para dividirlo; Supr quita la esquina elegida.</translation>
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Move a corner</source>
      <translation>Mover una esquina</translation>
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Add a corner</source>
      <translation>Añadir una esquina</translation>
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>Remove a corner</source>
      <translation>Quitar una esquina</translation>
    </message>
    <message>
      <location filename="../widgets/editor/vertex_tool.cpp" />
      <source>An obstacle keeps three corners at least.</source>
      <translation>Un obstáculo conserva al menos tres esquinas.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>%1 of %2</source>
      <translation>%1 de %2</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Export the tree…</source>
      <translation>Exportar el árbol…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Nodes to blame</source>
      <translation>Nodos responsables</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Worst runs</source>
      <translation>Peores ejecuciones</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Blame</source>
      <translation>Causas</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Variant</source>
      <translation>Variante</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>%v of %m runs</source>
      <translation>%v de %m ejecuciones</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Double-click a run to open it with its answers.</source>
      <translation>Haz doble clic en una ejecución para abrirla con sus respuestas.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>blame</source>
      <translation>causas</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>%1 of %2: %3 (%4)</source>
      <translation>%1 de %2: %3 (%4)</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Asks of each of the worst runs what would have saved it, and counts the nodes that the answers name. It takes a few seconds a run.</source>
      <translation>Pregunta qué habría salvado cada una de las peores ejecuciones, y cuenta los nodos que nombran las respuestas. Tarda unos segundos por ejecución.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Stop</source>
      <translation>Detener</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/blame_view.cpp" />
      <source>Find what is to blame</source>
      <translation>Buscar las causas</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>This is the experiment's run of %1.</source>
      <translation>Esta es la ejecución del experimento para %1.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>This build or its plugins simulate differently, so this is not the run of the experiment.</source>
      <translation>Esta compilación o sus plugins simulan de otro modo, así que esta no es la ejecución del experimento.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>no recording of this run was kept; "botscope batch --exec" keeps them when -o names a .json file</source>
      <translation>no se conservó ninguna grabación de esta ejecución; "botscope batch --exec" las conserva cuando -o nombra un archivo .json</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>it holds another run now than the one in these results</source>
      <translation>ahora contiene una ejecución distinta de la de estos resultados</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>The experiment could not be started.</source>
      <translation>No se pudo iniciar el experimento.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>%1, seed %2</source>
      <translation>%1, semilla %2</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment.cpp" />
      <source>The run could not be reproduced.</source>
      <translation>No se pudo reproducir la ejecución.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Such as 1,2,4 or 0..10:2, with a point before decimals</source>
      <translation>Por ejemplo, 1,2,4 o 0..10:2, con punto decimal</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The first and the last, such as 1..100</source>
      <translation>La primera y la última, por ejemplo, 1..100</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source> min</source>
      <translation> min</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Stop as soon as it is sure</source>
      <translation>Parar en cuanto sea seguro</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Two trees</source>
      <translation>Dos árboles</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>One tree</source>
      <translation>Un árbol</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The values of a rule</source>
      <translation>Los valores de una regla</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The best parameters</source>
      <translation>Los mejores parámetros</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Uses a sequential test, which needs only a few seeds if the difference is large.</source>
      <translation>Usa una prueba secuencial, que necesita pocas semillas si la diferencia es grande.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The open map</source>
      <translation>El mapa abierto</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>A generated one for each seed</source>
      <translation>Uno generado por semilla</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>As the game has it</source>
      <translation>El del juego</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Try out</source>
      <translation>Probar</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Tree A</source>
      <translation>Árbol A</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Tree B</source>
      <translation>Árbol B</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Opponent</source>
      <translation>Rival</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Rule</source>
      <translation>Regla</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Values</source>
      <translation>Valores</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Parameters</source>
      <translation>Parámetros</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Runs of the search</source>
      <translation>Ejecuciones de la búsqueda</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Seeds</source>
      <translation>Semillas</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Longest run</source>
      <translation>Duración máx.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>From a file…</source>
      <translation>De un archivo…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Whether the map is fair</source>
      <translation>Si el mapa es justo</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The run's, as edited</source>
      <translation>El de la ejecución, editado</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The run's: %1</source>
      <translation>El de la ejecución: %1</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Choose a tree</source>
      <translation>Elegir un árbol</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>Behavior trees (*.xml *.btproj)</source>
      <translation>Árboles de comportamiento (*.xml *.btproj)</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>The open map, with the rules of the Run panel. Red and blue both play tree A, with as many bots as red has, and keep their sides.</source>
      <translation>El mapa abierto, con las reglas del panel Ejecución. Rojo y azul juegan el árbol A, con tantos bots como tiene el rojo, y no cambian de bando.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>%1, with the rules and teams of the Run panel. Each match is played from both sides.</source>
      <translation>%1, con las reglas y los equipos del panel Ejecución. Cada partida se juega desde ambos bandos.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_form.cpp" />
      <source>%1, with the rules of the Run panel.</source>
      <translation>%1, con las reglas del panel Ejecución.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>your own game, scored by %1</source>
      <translation>tu propio juego, puntuado por %1</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>%1 on generated maps</source>
      <translation>%1 en mapas generados</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>%1 on %2</source>
      <translation>%1 en %2</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Seeds %1 to %2.</source>
      <translation>Semillas de %1 a %2.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Both sides play %1.</source>
      <translation>Ambos bandos juegan %1.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>The opponent is %1.</source>
      <translation>El rival es %1.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Each match is played from both sides.</source>
      <translation>Cada partida se juega desde ambos bandos.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Only %L1 of the %L2 runs are in these results.</source>
      <translation>Estos resultados solo tienen %L1 de las %L2 ejecuciones.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>The figures are means, with their 95% confidence intervals.</source>
      <translation>Las cifras son medias, con sus intervalos de confianza del 95%.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Finding</source>
      <translation>Hallazgo</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>In all runs</source>
      <translation>En todas las ejecuciones</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Nothing stands out.</source>
      <translation>Nada llama la atención.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>The run with seed %1 failed: %2</source>
      <translation>La ejecución con la semilla %1 falló: %2</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Experiment: %1</source>
      <translation>Experimento: %1</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Distributions</source>
      <translation>Distribuciones</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Heat maps</source>
      <translation>Mapas de calor</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>Sides</source>
      <translation>Bandos</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_report.cpp" />
      <source>To run it again</source>
      <translation>Para repetirlo</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>One run proves nothing. Choose what to try out, and press Start: each variant plays the same seeds, and this page says whether the difference is more than chance.</source>
      <translation>Una sola ejecución no demuestra nada. Elige qué probar y presiona Inicio: cada variante juega las mismas semillas, y esta página indica si la diferencia es algo más que azar.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Who holds each point, and for how long</source>
      <translation>Quién tiene cada punto, y cuánto tiempo</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>A report, as one HTML file…</source>
      <translation>Un informe, en un solo archivo HTML…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>The results, as JSON or CSV…</source>
      <translation>Los resultados, como JSON o CSV…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>The distributions…</source>
      <translation>Las distribuciones…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export the distributions</source>
      <translation>Exportar las distribuciones</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>distributions</source>
      <translation>distribuciones</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>The heat maps…</source>
      <translation>Los mapas de calor…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export the heat maps</source>
      <translation>Exportar los mapas de calor</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>heat</source>
      <translation>calor</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Runs</source>
      <translation>Ejecuciones</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Start</source>
      <translation>Inicio</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>It was stopped early. Starting the same experiment again goes on from here.</source>
      <translation>Se detuvo antes de terminar. Si inicias de nuevo el mismo experimento, continúa desde aquí.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>experiment</source>
      <translation>experimento</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Export the results</source>
      <translation>Exportar los resultados</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>results</source>
      <translation>resultados</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Results, which open here again</source>
      <translation>Resultados, que se pueden volver a abrir aquí</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/experiment_view.cpp" />
      <source>Table of runs</source>
      <translation>Tabla de ejecuciones</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>%1, not significant</source>
      <translation>%1, no significativo</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Lead over the opponent</source>
      <translation>Ventaja sobre el rival</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Wins, %</source>
      <translation>Victorias, %</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Lifetime, s</source>
      <translation>Vida, s</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Lead, less the first's</source>
      <translation>Ventaja, menos la de la primera</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Score, less the first's</source>
      <translation>Puntuación, menos la de la primera</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>%L1, of which failed: %L2</source>
      <translation>%L1, fallidas: %L2</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Won</source>
      <translation>Ganadas</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Drawn</source>
      <translation>Empatadas</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Point</source>
      <translation>Punto</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Red holds it</source>
      <translation>Lo tiene el rojo</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Blue holds it</source>
      <translation>Lo tiene el azul</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>Nobody holds it</source>
      <translation>No lo tiene nadie</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/figures.cpp" />
      <source>%L1 s a match (%L2%)</source>
      <translation>%L1 s por partida (%L2%)</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>The stronger the colour, the more often.</source>
      <translation>Cuanto más intenso el color, mayor la frecuencia.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>The stronger the colour, the more often. Each seed has its own map; they are laid over one another.</source>
      <translation>Cuanto más intenso el color, mayor la frecuencia. Cada semilla tiene su propio mapa; se muestran superpuestos.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>%1: deaths (%L2)</source>
      <translation>%1: muertes (%L2)</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/heat_view.cpp" />
      <source>%1: visits</source>
      <translation>%1: visitas</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>Parameter</source>
      <translation>Parámetro</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>Range</source>
      <translation>Rango</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>Such as 0.5..2, with a point before decimals</source>
      <translation>Como 0.5..2, con un punto antes de los decimales</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>This tree has no parameters. Choose another, or add some in the tree editor.</source>
      <translation>Este árbol no tiene parámetros. Elige otro, o añade alguno en el editor de árboles.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>the tree has no parameters; it declares them in its &lt;TreeNodesModel&gt;</source>
      <translation>el árbol no tiene parámetros; se declaran en su &lt;TreeNodesModel&gt;</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/parameter_table.cpp" />
      <source>tick the parameters that are to be tuned</source>
      <translation>marca los parámetros que quieres ajustar</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/result_plot.cpp" />
      <source>Lead over the opponent, in points</source>
      <translation>Ventaja sobre el rival, en puntos</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/result_plot.cpp" />
      <source>Red's lead over blue, in points</source>
      <translation>Ventaja del rojo sobre el azul, en puntos</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/result_plot.cpp" />
      <source>%1 less %2, seed by seed</source>
      <translation>%1 menos %2, semilla a semilla</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/trial_model.cpp" />
      <source>Failed: %1</source>
      <translation>Falló: %1</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/trial_model.cpp" />
      <source>Double-click to open this run in the debugger.</source>
      <translation>Haz doble clic para abrir esta ejecución en el depurador.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/trial_model.cpp" />
      <source>Length</source>
      <translation>Duración</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_plot.cpp" />
      <source>Gain over the tree as it was, in points</source>
      <translation>Mejora sobre el árbol anterior, en puntos</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_plot.cpp" />
      <source>Dropped</source>
      <translation>Eliminado</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_plot.cpp" />
      <source>Won its race</source>
      <translation>Ganó su ronda</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_plot.cpp" />
      <source>On unseen seeds, with its 95% interval</source>
      <translation>En semillas nuevas, con su intervalo del 95%</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Save the tuned tree…</source>
      <translation>Guardar el árbol ajustado…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Export the plot…</source>
      <translation>Exportar el gráfico…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Progress of the search</source>
      <translation>Progreso de la búsqueda</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Export the plot</source>
      <translation>Exportar el gráfico</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>tuning</source>
      <translation>ajuste</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>The search could not be made.</source>
      <translation>No se pudo hacer la búsqueda.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Lead before: %1. After: %2.</source>
      <translation>Ventaja antes: %1. Después: %2.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Score before: %1. After: %2.</source>
      <translation>Puntuación antes: %1. Después: %2.</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Measuring the best on seeds that the search never saw…</source>
      <translation>Midiendo los mejores valores en semillas que la búsqueda nunca vio…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Searching…</source>
      <translation>Buscando…</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Before</source>
      <translation>Antes</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Best</source>
      <translation>Mejor</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Best so far</source>
      <translation>Mejor hasta ahora</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>%1-tuned</source>
      <translation>%1-ajustado</translation>
    </message>
    <message>
      <location filename="../widgets/experiment/tuning_view.cpp" />
      <source>Save the tuned tree</source>
      <translation>Guardar el árbol ajustado</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/animation.cpp" />
      <source>the name of numbered frames must end in .png, and that of a film in .gif, .mp4 or .webm</source>
      <translation>el nombre de los fotogramas numerados debe acabar en .png, y el de una película en .gif, .mp4 o .webm</translation>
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
      <translation>Colores &amp;oscuros</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Save as &amp;GIF or video…</source>
      <translation>Guardar como &amp;GIF o vídeo…</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Save as &amp;GIF…</source>
      <translation>Guardar como &amp;GIF…</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Export an animation</source>
      <translation>Exportar una animación</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Export an image</source>
      <translation>Exportar una imagen</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>&amp;What</source>
      <translation>&amp;Qué</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Wi&amp;dth</source>
      <translation>A&amp;ncho</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>&amp;Texts and lines</source>
      <translation>&amp;Textos y líneas</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>As suits</source>
      <translation>Lo adecuado</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>From</source>
      <translation>Desde</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>To</source>
      <translation>Hasta</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Save as numbered PNGs…</source>
      <translation>Guardar como PNG numerados…</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>GIF, MP4 or WebM</source>
      <translation>GIF, MP4 o WebM</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>MP4 and WebM take the program ffmpeg, which is not installed.</source>
      <translation>MP4 y WebM requieren el programa ffmpeg, que no está instalado.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Animation</source>
      <translation>Animación</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Speed</source>
      <translation>Velocidad</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>A picture every</source>
      <translation>Una imagen cada</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>&amp;Save as PNG, SVG or PDF…</source>
      <translation>&amp;Guardar como PNG, SVG o PDF…</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>A caption</source>
      <translation>Un pie de imagen</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>This does not move.</source>
      <translation>Esto no se mueve.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>The film lasts %1 s.</source>
      <translation>La película dura %1 s.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>The image is on the clipboard.</source>
      <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>The image could not be made.</source>
      <translation>No se pudo crear la imagen.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Animated GIF</source>
      <translation>GIF animado</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>PNG images</source>
      <translation>Imágenes PNG</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>MP4 video</source>
      <translation>Vídeo MP4</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>WebM video</source>
      <translation>Vídeo WebM</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/export_dialog.cpp" />
      <source>Save numbered frames</source>
      <translation>Guardar fotogramas numerados</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/film_video.cpp" />
      <source>ffmpeg failed: %1</source>
      <translation>ffmpeg falló: %1</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/film_video.cpp" />
      <source>a video takes the program ffmpeg, which is not installed; install it, or export a .gif</source>
      <translation>un vídeo requiere el programa ffmpeg, que no está instalado; instálalo, o exporta un .gif</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/html_page.cpp" />
      <source>This picture could not be made: %1</source>
      <translation>No se pudo crear esta imagen: %1</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/html_page.cpp" />
      <source>Save these files into one folder, under these names, and run the commands there.</source>
      <translation>Guarda estos archivos en una carpeta, con estos nombres, y ejecuta allí los comandos.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/html_page.cpp" />
      <source>The trees use the plugin “%1”, which is not in this report. Add it to each command with --plugin FILE.</source>
      <translation>Los árboles usan el plugin «%1», que no está en este informe. Añádelo a cada comando con --plugin FILE.</translation>
    </message>
    <message>
      <location filename="../widgets/exporting/html_page.cpp" />
      <source>en</source>
      <comment>the code of the language</comment>
      <translation>es</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>Id</source>
      <translation>Id</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>Position</source>
      <translation>Posición</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>not available</source>
      <translation>no disponible</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>Inventory</source>
      <translation>Inventario</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>No agent to show.</source>
      <translation>No hay ningún agente que mostrar.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>dead</source>
      <translation>muerto</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_card.cpp" />
      <source>not in this frame</source>
      <translation>no está en este fotograma</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list.cpp" />
      <source>There is no agent in this frame.</source>
      <translation>No hay ningún agente en este fotograma.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list.cpp" />
      <source>Agents</source>
      <translation>Agentes</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list.cpp" />
      <source>Click to inspect an agent; double-click to follow it.</source>
      <translation>Haz clic para inspeccionar un agente; doble clic para seguirlo.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list.cpp" />
      <source>Find by name or action</source>
      <translation>Buscar por nombre o acción</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list_model.cpp" />
      <source>%1%</source>
      <translation>%1%</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/agent_list_model.cpp" />
      <source>Action</source>
      <translation>Acción</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>It has just changed from %1.</source>
      <translation>Acaba de cambiar; antes era %1.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>Click to mark the nodes that read and write it.</source>
      <translation>Haz clic para marcar los nodos que la leen y la escriben.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>Blackboard</source>
      <translation>Pizarra</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/blackboard_model.cpp" />
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Filter</source>
      <translation>Filtro</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>This agent's</source>
      <translation>De este agente</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Only the selected agent's</source>
      <translation>Solo del agente seleccionado</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>the first %L1 of %L2</source>
      <translation>los primeros %L1 de %L2</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Looking…</source>
      <translation>Buscando…</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Play the run. Agents that are stuck or dither, paths that fail and slow frames are listed here.</source>
      <translation>Reproduce la ejecución. Aquí aparecen los agentes atascados o indecisos, las rutas que fallan y los fotogramas lentos.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Nothing stands out up to tick %1.</source>
      <translation>Nada destacable hasta el tick %1.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>Up to tick %1:</source>
      <translation>Hasta el tick %1:</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/findings_panel.cpp" />
      <source>The filter hides all %L1.</source>
      <translation>El filtro oculta los %L1.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_diagram.cpp" />
      <source>Diagram of states</source>
      <translation>Diagrama de estados</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_diagram.cpp" />
      <source>any state</source>
      <translation>cualquier estado</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>State machine</source>
      <translation>Máquina de estados</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>Guards</source>
      <translation>Condiciones</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>any</source>
      <translation>cualquiera</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>The log shows a change from %1 to %2.</source>
      <translation>El log muestra un cambio de %1 a %2.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>The selected agent is not there at this tick.</source>
      <translation>El agente seleccionado no está en este tick.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>The log gives this agent no state in this tick.</source>
      <translation>El log no da a este agente ningún estado en este tick.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>This agent's tree has no StateMachine. Domination's tree "states" has one: choose it in the Run panel.</source>
      <translation>El árbol de este agente no tiene StateMachine. El árbol "states" de Domination tiene uno: elígelo en el panel «Ejecución».</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/state_panel.cpp" />
      <source>This machine is not running in this tick.</source>
      <translation>Esta máquina no se ejecuta en este tick.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Does it see %1?</source>
      <translation>¿Ve a %1?</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Because</source>
      <translation>Porque</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>go there</source>
      <translation>ir allí</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>(at tick %1)</source>
      <translation>(en el tick %1)</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>%1 at tick %2</source>
      <translation>%1 en el tick %2</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>close</source>
      <translation>cerrar</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Why not %1?</source>
      <translation>¿Por qué no %1?</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Looking for when it last ran…</source>
      <translation>Buscando cuándo se ejecutó por última vez…</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Go to the transition</source>
      <translation>Ir a la transición</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>Go to %1</source>
      <translation>Ir a %1</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>%1 (the last %2 of %3)</source>
      <translation>%1 (los últimos %2 de %3)</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_html.cpp" />
      <source>chart the scores</source>
      <translation>graficar las puntuaciones</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_panel.cpp" />
      <source>This agent is not in this frame: it has not come yet, or has left.</source>
      <translation>Este agente no está en este fotograma: aún no ha llegado o ya se ha ido.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_panel.cpp" />
      <source>This agent's decisions are not available for this frame.</source>
      <translation>Las decisiones de este agente no están disponibles para este fotograma.</translation>
    </message>
    <message>
      <location filename="../widgets/inspector/why_panel.cpp" />
      <source>Press Space to play, or step a frame, and this panel says why the agent does what it does.</source>
      <translation>Presiona Espacio para reproducir, o avanza un fotograma, y este panel dirá por qué el agente hace lo que hace.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Square of %1 m at depth %2
Partly blocked, so it splits next</source>
      <translation>Cuadrado de %1 m a profundidad %2
Bloqueado en parte, así que se dividirá</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Unused leaf of %1 m at depth %2
Beside the middle line of a narrow passage</source>
      <translation>Hoja sin usar de %1 m a profundidad %2
Junto a la línea media de un paso estrecho</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Blocked leaf of %1 m at depth %2
Inside a wall</source>
      <translation>Hoja bloqueada de %1 m a profundidad %2
Dentro de una pared</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Blocked leaf of %1 m at depth %2
Too near a wall for the agent</source>
      <translation>Hoja bloqueada de %1 m a profundidad %2
Demasiado cerca de una pared para el agente</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Free leaf of %1 m at depth %2</source>
      <translation>Hoja libre de %1 m a profundidad %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Region %1, %3 × %4 m; portals: %2</source>
      <translation>Región %1, %3 × %4 m; portales: %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>Component %1 of %2</source>
      <translation>Componente %1 de %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>In a narrow passage, where cells are split further</source>
      <translation>En un paso estrecho, donde las celdas se dividen más</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_painter.cpp" />
      <source>A pocket, which the fast graph leaves out</source>
      <translation>Un recoveco, que el grafo rápido omite</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Subdivision</source>
      <translation>Subdivisión</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Agent radius</source>
      <translation>Radio del agente</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Smallest cell</source>
      <translation>Celda mínima</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>For this view only. The run has its own among its rules.</source>
      <translation>Solo para esta vista. La ejecución tiene su propio valor en sus reglas.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Layers</source>
      <translation>Capas</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Free leaves, by depth</source>
      <translation>Hojas libres, por nivel</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Deeper leaves are shaded more strongly.</source>
      <translation>Las hojas más profundas tienen un sombreado más intenso.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Blocked leaves</source>
      <translation>Hojas bloqueadas</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Inside a wall, or nearer to one than the radius.</source>
      <translation>Dentro de una pared, o a menos de un radio de ella.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Narrow passages</source>
      <translation>Pasos estrechos</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Where a gap fits the agent but not a whole cell, cells are split along its middle.</source>
      <translation>Donde el agente cabe por un hueco pero una celda entera no, las celdas se dividen a lo largo de su centro.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Merged regions</source>
      <translation>Regiones fusionadas</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Rectangles grown from the free leaves. Grey ones are pockets.</source>
      <translation>Rectángulos formados a partir de las hojas libres. Los grises son recovecos.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Connected components</source>
      <translation>Componentes conexos</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>No path leads from one to another.</source>
      <translation>Ninguna ruta lleva de uno a otro.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Nodes</source>
      <translation>Nodos</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Those in a diamond are landmarks.</source>
      <translation>Los que están en un rombo son landmarks.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Portals in the fast graph, edges in the classic one.</source>
      <translation>Portales en el grafo rápido, aristas en el clásico.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Figures</source>
      <translation>Cifras</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Portals</source>
      <translation>Portales</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Edges</source>
      <translation>Aristas</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Depth %1 of %2</source>
      <translation>Profundidad %1 de %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Choose a layer, or press 1, to show the navmesh.</source>
      <translation>Elige una capa, o presiona 1, para mostrar el navmesh.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/mesh_panel.cpp" />
      <source>Leaves: %1
Regions: %2
Nodes: %3
Components: %4
Built in %5 ms, into %6
A gap of %7 m is always passable.</source>
      <translation>Hojas: %1
Regiones: %2
Nodos: %3
Componentes: %4
Generado en %5 ms; ocupa %6
Un hueco de %7 m siempre es transitable.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/nav_lab.cpp" />
      <source>The search behind the path of %1 at tick %2.</source>
      <translation>La búsqueda de la ruta de %1 en el tick %2.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/nav_lab.cpp" />
      <source>This is the query of %1 at tick %2, but the recorded path differs: another version of Botscope found it.</source>
      <translation>Esta es la consulta de %1 en el tick %2, pero la ruta grabada difiere: la encontró otra versión de Botscope.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>Open</source>
      <comment>the open list</comment>
      <translation>Abiertos</translation>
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
      <translation>Los nodos pendientes de expandir, empezando por el siguiente</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>The priority</source>
      <translation>La prioridad</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>Metres from the start</source>
      <translation>Metros desde el inicio</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>Estimated metres to the goal</source>
      <translation>Metros estimados hasta la meta</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/open_list_model.cpp" />
      <source>The node that it was reached from</source>
      <translation>El nodo desde el que se alcanzó</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/probe_tool.cpp" />
      <source>Drag from a start to a goal, or click each. Drag either end to move it. Backspace removes the probe.</source>
      <translation>Arrastra de un inicio a una meta, o haz clic en cada uno. Arrastra un extremo para moverlo. Retroceso quita la sonda.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/rival_view.cpp" />
      <source>The compared search</source>
      <translation>La búsqueda comparada</translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>opens %Ln node(s)</source>
      <translation>
        <numerusform>abre %Ln nodo</numerusform>
        <numerusform>abre %Ln nodos</numerusform>
      </translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>finds a shorter way to %Ln node(s)</source>
      <translation>
        <numerusform>encuentra un camino más corto a %Ln nodo</numerusform>
        <numerusform>encuentra un camino más corto a %Ln nodos</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>finds nothing new there</source>
      <translation>no encuentra nada nuevo allí</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Open: reached, and waiting</source>
      <translation>Abierto: alcanzado, y en espera</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Closed: expanded</source>
      <translation>Cerrado: expandido</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Where a node was reached from</source>
      <translation>Desde dónde se alcanzó un nodo</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>The path through the nodes</source>
      <translation>La ruta por los nodos</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>The smoothed path</source>
      <translation>La ruta suavizada</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Being expanded</source>
      <translation>Se está expandiendo</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>The best way to it</source>
      <translation>El mejor camino hasta él</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>g: metres so far; h: guess of the rest</source>
      <translation>g: metros hechos; h: resto estimado</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>f: priority; the lowest goes next</source>
      <translation>f: prioridad; sigue la más baja</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>There was no need to search.</source>
      <translation>No hizo falta buscar.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Before the first step, only the start is open.</source>
      <translation>Antes del primer paso, solo el inicio está abierto.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Step %1: the goal now has the lowest f (%2), so the search ends.</source>
      <translation>Paso %1: la meta tiene ahora la f más baja (%2), así que la búsqueda termina.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Step %1 expands the start (%2), and %3.</source>
      <translation>El paso %1 expande el inicio (%2) y %3.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Step %1 expands node %2, which has the lowest f of the open ones (%3), and %4.</source>
      <translation>El paso %1 expande el nodo %2, que tiene la f más baja de los abiertos (%3), y %4.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>S</source>
      <comment>the start of a path</comment>
      <translation>I</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>G</source>
      <comment>the goal of a path</comment>
      <translation>M</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Goal</source>
      <translation>Meta</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Node %1, closed</source>
      <translation>Nodo %1, cerrado</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Node %1, open</source>
      <translation>Nodo %1, abierto</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>f %1   g %2   h %3</source>
      <translation>f %1   g %2   h %3</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Reached from %1</source>
      <translation>Alcanzado desde %1</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Dijkstra</source>
      <translation>Dijkstra</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Greedy</source>
      <translation>Voraz</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>A*</source>
      <translation>A*</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Landmarks</source>
      <translation>Landmarks</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>%1 × %2</source>
      <translation>%1 × %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Fast graph, %1</source>
      <translation>Grafo rápido, %1</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_painter.cpp" />
      <source>Classic graph, %1</source>
      <translation>Grafo clásico, %1</translation>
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
      <translation>Izquierda: %1

Derecha: %2</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Shows a second search beside the first</source>
      <translation>Muestra una segunda búsqueda junto a la primera</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Open list</source>
      <translation>Lista abierta</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>f, g and h on the map</source>
      <translation>f, g y h en el mapa</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Graph</source>
      <translation>Grafo</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Weight</source>
      <translation>Peso</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Expansions</source>
      <translation>Expansiones</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Raw length</source>
      <translation>Long. bruta</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Smoothed</source>
      <translation>Suavizada</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Time</source>
      <translation>Tiempo</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Fast</source>
      <translation>Rápido</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Classic</source>
      <translation>Clásico</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Press N and drag across the map to probe a path, or B for the search behind an agent's.</source>
      <translation>Presiona N y arrastra sobre el mapa para sondear una ruta, o B para ver la búsqueda de la ruta de un agente.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Failed: %1.</source>
      <translation>Falló: %1.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Partial: %1.</source>
      <translation>Parcial: %1.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>The goal is in plain sight, so no search was needed.</source>
      <translation>La meta está a la vista, así que no hizo falta buscar.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Complete. A check of this short path found a shorter way than the search's.</source>
      <translation>Completa. Al revisar esta ruta corta se encontró un camino más corto que el de la búsqueda.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_panel.cpp" />
      <source>Complete. The raw path is dashed, the smoothed one solid.</source>
      <translation>Completa. La ruta bruta es la línea discontinua; la suavizada, la continua.</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Expansion</source>
      <translation>Expansión</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>To the search's start</source>
      <translation>Al inicio de la búsqueda</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>One expansion back</source>
      <translation>Retroceder una expansión</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>One expansion forward</source>
      <translation>Avanzar una expansión</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>To the search's end</source>
      <translation>Al final de la búsqueda</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Expansions a second</source>
      <translation>Expansiones por segundo</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>%L1 / s</source>
      <translation>%L1 / s</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Pause the search</source>
      <translation>Pausar la búsqueda</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>Play the search</source>
      <translation>Reproducir la búsqueda</translation>
    </message>
    <message>
      <location filename="../widgets/navigation/search_player.cpp" />
      <source>%L1 of %L2</source>
      <translation>%L1 de %L2</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Go live</source>
      <translation>En vivo</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Stop listening</source>
      <translation>Dejar de escuchar</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Numbers that the game lets you change</source>
      <translation>Números que el juego deja cambiar</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>&amp;Wait for your game</source>
      <translation>Esperar a tu &amp;juego</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Any</source>
      <translation>Cualquiera</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>This computer</source>
      <translation>Esta máquina</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>The network</source>
      <translation>La red</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Wait for your game</source>
      <translation>Esperar a tu juego</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Port</source>
      <translation>Puerto</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Open to</source>
      <translation>Abierto a</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Live game</source>
      <translation>Juego en vivo</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Your game will show here when it connects.</source>
      <translation>Tu juego aparecerá aquí cuando se conecte.</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Your own game can show itself here as it plays. The manual's page "Your own game" has the five lines that it needs.</source>
      <translation>Tu propio juego puede mostrarse aquí mientras se ejecuta. La página «Your own game» del manual tiene las cinco líneas que necesita.</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Start the example game again</source>
      <translation>Reiniciar el juego de ejemplo</translation>
    </message>
    <message>
      <location filename="../widgets/network/game_panel.cpp" />
      <source>Start the example game</source>
      <translation>Iniciar el juego de ejemplo</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>None</source>
      <translation>Ninguno</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>&amp;Host…</source>
      <translation>&amp;Alojar…</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>&amp;Connect…</source>
      <translation>&amp;Conectar…</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Host</source>
      <translation>Alojar</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Let others watch this run</source>
      <translation>Dejar que otros vean esta ejecución</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Join code</source>
      <translation>Código</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Traffic is not encrypted, nor is the code.</source>
      <translation>Ni el tráfico ni el código van cifrados.</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Connect</source>
      <translation>Conectar</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Watch another's run</source>
      <translation>Ver la ejecución de otro</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Address</source>
      <translation>Dirección</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Stop hosting</source>
      <translation>Dejar de alojar</translation>
    </message>
    <message>
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Disconnect</source>
      <translation>Desconectar</translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/network/network_panel.cpp" />
      <source>Hosting on %1. %n spectator(s).</source>
      <translation>
        <numerusform>Alojando en %1. %n espectador.</numerusform>
        <numerusform>Alojando en %1. %n espectadores.</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Detach</source>
      <translation>Desconectar</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>&amp;Attach to BehaviorTree.CPP…</source>
      <translation>Conectar a &amp;BehaviorTree.CPP…</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Attach</source>
      <translation>Conectar</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Stops the program before its next tick</source>
      <translation>Detiene el programa antes de su próximo tick</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Lets the program go on to its next tick</source>
      <translation>Deja que el programa siga hasta su próximo tick</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Continue</source>
      <translation>Continuar</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Let it succeed</source>
      <translation>Dar éxito</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Let it fail</source>
      <translation>Dar fallo</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>The node at which the program stands gives this result once, without running</source>
      <translation>El nodo en el que está el programa da este resultado una vez, sin ejecutarse</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>What happens at the selected node</source>
      <translation>Qué ocurre en el nodo seleccionado</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Runs as usual</source>
      <translation>Se ejecuta como siempre</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Stops the program</source>
      <translation>Detiene el programa</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Succeeds without running</source>
      <translation>Tiene éxito sin ejecutarse</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Fails without running</source>
      <translation>Falla sin ejecutarse</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Breakpoints and forced results</source>
      <translation>Paradas y resultados forzados</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Remove all</source>
      <translation>Quitar todos</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>The program</source>
      <translation>El programa</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Click a node in the tree.</source>
      <translation>Haz clic en un nodo del árbol.</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>breakpoint</source>
      <translation>punto de interrupción</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>succeeds</source>
      <translation>tiene éxito</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>fails</source>
      <translation>falla</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>%1, not set yet</source>
      <translation>%1, aún sin poner</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>stopped here</source>
      <translation>detenido aquí</translation>
    </message>
    <message>
      <location filename="../widgets/network/program_panel.cpp" />
      <source>Give the address of the program's Groot2 port. It needs a Groot2Publisher, or in Nav2 the parameter enable_groot_monitoring.</source>
      <translation>Indica la dirección del puerto de Groot2 del programa. Necesita un Groot2Publisher, o en Nav2 el parámetro enable_groot_monitoring.</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Ping</source>
      <translation>Ping</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Loss</source>
      <translation>Pérdida</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>In a snapshot</source>
      <translation>En un snapshot</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Bits</source>
      <translation>Bits</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Share</source>
      <translation>Parte</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Connections</source>
      <translation>Conexiones</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>Bits in a snapshot</source>
      <translation>Bits de un snapshot</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>%1 ms</source>
      <translation>%1 ms</translation>
    </message>
    <message>
      <location filename="../widgets/network/traffic_view.cpp" />
      <source>%1 kbit/s of snapshots, %2 on the wire</source>
      <translation>%1 kbit/s de snapshots, %2 en la red</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>%1, seed %2.</source>
      <translation>%1, semilla %2.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>Ticks %1 to %2, which end at %3.</source>
      <translation>Ticks de %1 a %2, que terminan en %3.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>%1 runs the tree %2.</source>
      <translation>%1 ejecuta el árbol %2.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>The tree is %1.</source>
      <translation>El árbol es %1.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>The world</source>
      <translation>El mundo</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>The trail shows where %1 went, coloured by action.</source>
      <translation>La estela muestra por dónde fue %1, con un color por acción.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>The trails show where the agents went, coloured by action.</source>
      <translation>Las estelas muestran por dónde fueron los agentes, con un color por acción.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>No decision of %1 is on record for this tick.</source>
      <translation>No hay ninguna decisión de %1 grabada para este tick.</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>At %1, tick %2</source>
      <translation>En %1, tick %2</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>Bookmarks</source>
      <translation>Marcadores</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>Bookmark</source>
      <translation>Marcador</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>%1, tick %2: %3</source>
      <translation>%1, tick %2: %3</translation>
    </message>
    <message>
      <location filename="../widgets/report/run_report.cpp" />
      <source>Charts</source>
      <translation>Gráficos</translation>
    </message>
    <message>
      <location filename="../widgets/session/avert_search.cpp" />
      <source>the search was interrupted</source>
      <translation>se interrumpió la búsqueda</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Autosave is not working, so save %1 yourself.</source>
      <translation>El guardado automático no funciona, así que guarda %1 manualmente.</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Reloaded %1, which another program changed. Undo takes that back.</source>
      <translation>Se recargó %1, que otro programa modificó. Puedes revertirlo con Deshacer.</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Not reloaded: %1</source>
      <translation>No se recargó: %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Save %1</source>
      <translation>Guardar %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Unsaved changes</source>
      <translation>Cambios sin guardar</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Save the changes to %1?</source>
      <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Recover unsaved work</source>
      <translation>Recuperar trabajo sin guardar</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Botscope ended with unsaved changes to %1, last made on %2.</source>
      <translation>Botscope se cerró con cambios sin guardar en %1; fecha del último: %2.</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Recover</source>
      <translation>&amp;Recuperar</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Delete them</source>
      <translation>&amp;Eliminarlos</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Later</source>
      <translation>&amp;Más tarde</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>The file has changed</source>
      <translation>El archivo ha cambiado</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>Another program has changed %1, and you have unsaved changes to it. Reloading can be undone.</source>
      <translation>Otro programa ha modificado %1, y tienes cambios sin guardar en él. La recarga se puede deshacer.</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Reload</source>
      <translation>&amp;Recargar</translation>
    </message>
    <message>
      <location filename="../widgets/session/document_guard.cpp" />
      <source>&amp;Keep mine</source>
      <translation>&amp;Conservar los míos</translation>
    </message>
    <message>
      <location filename="../widgets/session/map_document.cpp" />
      <source>Reload</source>
      <translation>Recargar</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Close this notice</source>
      <translation>Cerrar este aviso</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>This is a branch of %1.</source>
      <translation>Esta es una rama de %1.</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>This is the run %1.</source>
      <translation>Esta es la ejecución %1.</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>The match is over. %1</source>
      <translation>La partida ha terminado. %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>The map or the options have changed since this run began.</source>
      <translation>El mapa o las opciones han cambiado desde que empezó esta ejecución.</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>The run has ended. Step back to see why.</source>
      <translation>La ejecución terminó. Retrocede para ver por qué.</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>This cannot be run: %1</source>
      <translation>No se puede ejecutar: %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Restart</source>
      <translation>Reiniciar</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Back to the map</source>
      <translation>Volver al mapa</translation>
    </message>
    <message>
      <location filename="../widgets/session/notice_bar.cpp" />
      <source>Play on</source>
      <translation>Seguir jugando</translation>
    </message>
    <message>
      <location filename="../widgets/session/reference_picture.cpp" />
      <source>it cannot be read as an image: %1</source>
      <translation>no se puede leer como imagen: %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/reference_picture.cpp" />
      <source>it has %1 by %2 pixels, but a reference image may have %3 along each side; shrink it</source>
      <translation>tiene %1 por %2 píxeles, pero una imagen de referencia puede tener %3 por lado; redúcela</translation>
    </message>
    <message>
      <location filename="../widgets/session/reference_picture.cpp" />
      <source>the reference image is not shown: %1</source>
      <translation>la imagen de referencia no se muestra: %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/run.cpp" />
      <source>%1, branch at %2</source>
      <translation>%1, rama en %2</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>Save the recording</source>
      <translation>Guardar la grabación</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>Botscope recording</source>
      <translation>Grabación de Botscope</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>The branch “%1” has not been saved. Save it?</source>
      <translation>La rama «%1» no se ha guardado. ¿Guardarla?</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>The run “%1” has not been saved, and cannot be repeated. Save it?</source>
      <translation>La ejecución «%1» no se ha guardado, y no se puede repetir. ¿Guardarla?</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>The run “%1” has bookmarks that have not been saved. Save it?</source>
      <translation>La ejecución «%1» tiene marcadores sin guardar. ¿Guardarla?</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>The run “%1” has branches, and has not been saved. Save it?</source>
      <translation>La ejecución «%1» tiene ramas y no se ha guardado. ¿Guardarla?</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>Unsaved run</source>
      <translation>Ejecución sin guardar</translation>
    </message>
    <message>
      <location filename="../widgets/session/run_guard.cpp" />
      <source>Discard &amp;all runs</source>
      <translation>Descartar &amp;todas las ejecuciones</translation>
    </message>
    <message>
      <location filename="../widgets/session/runs.cpp" />
      <source>%1, until %2</source>
      <translation>%1, hasta las %2</translation>
    </message>
    <message>
      <location filename="../widgets/session/runs_branching.cpp" />
      <source>no change</source>
      <translation>sin cambios</translation>
    </message>
    <message>
      <location filename="../widgets/session/runs_branching.cpp" />
      <source>From tick %1: %2</source>
      <translation>Desde el tick %1: %2</translation>
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>The run goes on unchanged: %1</source>
      <translation>La ejecución continúa sin cambios: %1</translation>
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>The work could not be recovered.</source>
      <translation>No se pudo recuperar el trabajo.</translation>
    </message>
    <message>
      <location filename="../widgets/session/session.cpp" />
      <source>This map cannot be run.</source>
      <translation>Este mapa no se puede ejecutar.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/rules_editor.cpp" />
      <source>Find a rule</source>
      <translation>Buscar una regla</translation>
    </message>
    <message>
      <location filename="../widgets/setup/rules_editor.cpp" />
      <source>Not changed: %1.</source>
      <translation>No se cambió: %1.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/rules_model.cpp" />
      <source>%1
By default %2.</source>
      <translation>%1
Por defecto, %2.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/rules_model.cpp" />
      <source>%1
From %2 to %3; by default %4.</source>
      <translation>%1
De %2 a %3; por defecto, %4.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>Unbudgeted path searches</source>
      <translation>Buscar rutas sin límite</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>Search every path at once, on the simulation's thread.
The frame-time chart then shows the stutter that the workers remove.</source>
      <translation>Busca cada ruta de inmediato, en el hilo de la simulación.
El gráfico del tiempo de fotograma muestra entonces los tirones que evitan los hilos de trabajo.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>These settings are for the map. The run on show has its own.</source>
      <translation>Estos ajustes son para el mapa. La ejecución mostrada tiene los suyos.</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>%1 tree</source>
      <translation>Árbol (%1)</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>%1 bots</source>
      <translation>Bots (%1)</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>%1, as edited</source>
      <translation>%1, editado</translation>
    </message>
    <message>
      <location filename="../widgets/setup/run_panel.cpp" />
      <source>Behavior trees (*.xml *.btproj);;All files (*)</source>
      <translation>Árboles de comportamiento (*.xml *.btproj);;Todos los archivos (*)</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/avert_menu.cpp" />
      <source>What would have prevented this?</source>
      <translation>¿Qué lo habría evitado?</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/avert_menu.cpp" />
      <source>Open this branch</source>
      <translation>Abrir esta rama</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart.cpp" />
      <source>%1 Hz budget, %2 ms</source>
      <translation>Presupuesto a %1 Hz, %2 ms</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart.cpp" />
      <source>↑ %1; the peak takes %2%</source>
      <translation>↑ %1; el pico usa el %2%</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart.cpp" />
      <source>Time (minutes:seconds)</source>
      <translation>Tiempo (minutos:segundos)</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart_data.cpp" />
      <source>%1 (ms)</source>
      <translation>%1 (ms)</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart_data.cpp" />
      <source>other</source>
      <translation>otra</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/chart_data.cpp" />
      <source>%1, other</source>
      <translation>%1, otra</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Tick %1: %2</source>
      <translation>Tick %1: %2</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Event</source>
      <translation>Evento</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Kind of event</source>
      <translation>Tipo de evento</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>All but routine</source>
      <translation>Todos salvo rutinarios</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>All</source>
      <translation>Todo</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Bookmarks, changes</source>
      <translation>Marcadores, cambios</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>In a run this large, the list has the selected agent's events and those that concern all.</source>
      <translation>En una ejecución tan grande, la lista contiene los eventos del agente seleccionado y los que afectan a todos.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/event_log.cpp" />
      <source>Nothing so far. Play the run, or change the filter.</source>
      <translation>Nada por ahora. Reproduce la ejecución o cambia el filtro.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Such as: %1</source>
      <translation>Por ejemplo: %1</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Type a condition above and add it, or select a node of the tree and press F9. Playing then pauses at the tick where it begins to hold.</source>
      <translation>Escribe arriba una condición y añádela, o selecciona un nodo del árbol y presiona F9. La reproducción se pausará en el tick en que empiece a cumplirse.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Key</source>
      <translation>Clave</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Condition</source>
      <translation>Condición</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Whose</source>
      <translation>De quién</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Any agent</source>
      <translation>Cualquier agente</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>The selected agent</source>
      <translation>El agente seleccionado</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Breakpoints</source>
      <translation>Puntos de interrupción</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Insert a node's result, an event or a key</source>
      <translation>Insertar el resultado de un nodo, un evento o una clave</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Pause when the condition holds</source>
      <translation>Pausar cuando se cumpla la condición</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Remove the breakpoint</source>
      <translation>Quitar el punto de interrupción</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Matches</source>
      <translation>Coincidencias</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>&amp;Find in the run…</source>
      <translation>&amp;Buscar en la ejecución…</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Previous match</source>
      <translation>Coincidencia anterior</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Next match</source>
      <translation>Coincidencia siguiente</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Pause when the selected node starts</source>
      <translation>Pausar cuando empiece el nodo seleccionado</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Select a node of the tree first.</source>
      <translation>Selecciona primero un nodo del árbol.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>The selected node</source>
      <translation>El nodo seleccionado</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 starts</source>
      <translation>%1 empieza</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 succeeds</source>
      <translation>%1 tiene éxito</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 fails</source>
      <translation>%1 falla</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%1 is halted</source>
      <translation>%1 se detiene</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>The run cannot be searched: %1</source>
      <translation>No se puede buscar en la ejecución: %1</translation>
    </message>
    <message numerus="yes">
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>%Ln match(es)</source>
      <translation>
        <numerusform>%Ln coincidencia</numerusform>
        <numerusform>%Ln coincidencias</numerusform>
      </translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Matches: %L1, up to tick %2, where the search gave up.</source>
      <translation>Coincidencias: %L1, hasta el tick %2, donde se abandonó la búsqueda.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Searching… %1%</source>
      <translation>Buscando… %1%</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>Matches are listed here, and marked on the timeline.</source>
      <translation>Las coincidencias se listan aquí y se marcan en la cronología.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/find_panel.cpp" />
      <source>The game has not logged this yet: %1</source>
      <translation>El juego aún no ha registrado esto: %1</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/lanes.cpp" />
      <source>%1, ticks %2 to %3</source>
      <translation>%1, ticks %2 a %3</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/lanes.cpp" />
      <source>Matches of the search</source>
      <translation>Coincidencias de la búsqueda</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/marks.cpp" />
      <source>Changed: %1</source>
      <translation>Cambio: %1</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/marks.cpp" />
      <source>Ticks %1 to %2 are missing</source>
      <translation>Faltan los ticks %1 a %2</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/match_model.cpp" />
      <source>Ticks %1 to %2</source>
      <translation>Ticks de %1 a %2</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/match_model.cpp" />
      <source>%1 s</source>
      <translation>%1 s</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/match_model.cpp" />
      <source>Begins</source>
      <translation>Empieza</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/match_model.cpp" />
      <source>Lasts</source>
      <translation>Dura</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Min</source>
      <translation>Mín.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Mean</source>
      <translation>Media</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>99%</source>
      <translation>99%</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Max</source>
      <translation>Máx.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Statistics of the range</source>
      <translation>Estadísticas del intervalo</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Select no range</source>
      <translation>Deseleccionar el rango</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/range_table.cpp" />
      <source>Ticks %1 to %2, %3 s</source>
      <translation>Ticks %1 a %2, %3 s</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>Scores of the options</source>
      <translation>Puntuaciones de las opciones</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>The agent's team, up to %1 of it</source>
      <translation>El equipo del agente, hasta %1 miembros</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>The agent's whole team</source>
      <translation>Todo el equipo del agente</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/series_menu.cpp" />
      <source>Keep %1 in the charts</source>
      <translation>Mantener %1 en los gráficos</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/timeline_panel.cpp" />
      <source>Click to go there, or drag along the actions. Drag across a chart to select a range.
The wheel zooms, the right button pans, a double click shows all.
Right-click an event or a match to ask what would have prevented it.</source>
      <translation>Haz clic para ir allí, o arrastra a lo largo de las acciones. Arrastra sobre un gráfico para seleccionar un intervalo.
La rueda amplía, el botón derecho desplaza y un doble clic lo muestra todo.
Haz clic derecho en un evento o una coincidencia para preguntar qué lo habría evitado.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/timeline_panel.cpp" />
      <source>Choose the charts</source>
      <translation>Elegir los gráficos</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>%1   tick %2</source>
      <translation>%1   tick %2</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>Transport</source>
      <translation>Reproducción</translation>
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
      <translation>Reproducir &amp;hacia atrás</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>&amp;Restart</source>
      <translation>R&amp;einiciar</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One frame &amp;back</source>
      <translation>Re&amp;troceder un fotograma</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One frame &amp;forward</source>
      <translation>&amp;Avanzar un fotograma</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One second back</source>
      <translation>Retroceder un segundo</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>One second forward</source>
      <translation>Avanzar un segundo</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>To the &amp;start</source>
      <translation>Al i&amp;nicio</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>To the &amp;end</source>
      <translation>Al &amp;final</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>&amp;Pause</source>
      <translation>&amp;Pausar</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/transport_bar.cpp" />
      <source>&amp;Play</source>
      <translation>Re&amp;producir</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>Paused at tick %1 by %2: %3</source>
      <translation>En pausa en el tick %1 por %2: %3</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>There is no later match.</source>
      <translation>No hay coincidencias posteriores.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>There is no earlier match.</source>
      <translation>No hay coincidencias anteriores.</translation>
    </message>
    <message>
      <location filename="../widgets/timeline/watches.cpp" />
      <source>Match %L1 of %L2</source>
      <translation>Coincidencia %L1 de %L2</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Back</source>
      <translation>Atrás</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>One second</source>
      <translation>Un segundo</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Open mocks…</source>
      <translation>Abrir mocks…</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Save mocks…</source>
      <translation>Guardar mocks…</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Results of the leaves</source>
      <translation>Resultados de las hojas</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Dry run of %1</source>
      <translation>Ejecución de prueba de %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>The tree has errors, so it cannot be run.</source>
      <translation>El árbol tiene errores, así que no se puede ejecutar.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Not started</source>
      <translation>Sin iniciar</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Tick %1, the tree: %2</source>
      <translation>Tick %1, el árbol: %2</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Choose what the leaves return and what the keys hold, and press Tick. Then click any node to ask why it is not running.</source>
      <translation>Elige qué devuelven las hojas y qué contienen las claves, y presiona Tick. Luego haz clic en cualquier nodo para preguntar por qué no se está ejecutando.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Open mocks</source>
      <translation>Abrir mocks</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Mocks (*.json)</source>
      <translation>Mocks (*.json)</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>The mocks could not be opened.</source>
      <translation>No se pudieron abrir los mocks.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Save mocks</source>
      <translation>Guardar mocks</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_dialog.cpp" />
      <source>Mocks</source>
      <translation>Mocks</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>What %1 (%2) returns from the next tick on</source>
      <translation>Lo que devuelve %1 (%2) a partir del siguiente tick</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>In the next tick</source>
      <translation>En el siguiente tick</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Succeeds</source>
      <translation>Éxito</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Fails</source>
      <translation>Fallo</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Runs</source>
      <comment>verb</comment>
      <translation>En curso</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Give %1 a number, a text, true or false for the next tick</source>
      <translation>Dale a %1 un número, un texto, true o false para el siguiente tick</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>as it is</source>
      <translation>sin cambios</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Now</source>
      <translation>Ahora</translation>
    </message>
    <message>
      <location filename="../widgets/tree/dry_run_models.cpp" />
      <source>Next tick</source>
      <translation>Próximo tick</translation>
    </message>
    <message>
      <location filename="../widgets/tree/heat_map.cpp" />
      <source>Ticks %1 to %2. Nodes that never ran: %3</source>
      <translation>Ticks %1 a %2. Nodos que nunca se ejecutaron: %3</translation>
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
      <translation>Buscar un nodo</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Lay the tree out from the top down</source>
      <translation>Disponer el árbol de arriba abajo</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Show scripts and ports</source>
      <translation>Mostrar scripts y puertos</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Open every node</source>
      <translation>Abrir todos los nodos</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_graph.cpp" />
      <source>Fit the whole tree; again to follow its action</source>
      <translation>Encuadrar todo el árbol; otra vez para seguir su acción</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>The blackboard beside the tree</source>
      <translation>La pizarra junto al árbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Previous node of this tick</source>
      <translation>Nodo anterior de este tick</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Next node of this tick</source>
      <translation>Nodo siguiente de este tick</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Heat map of the selected range, or of the run</source>
      <translation>Mapa de calor del rango seleccionado o de la ejecución</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Edit this tree</source>
      <translation>Editar este árbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>For %1 s</source>
      <translation>Durante %1 s</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Withhold</source>
      <translation>Impedir</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Hold back</source>
      <translation>Retener</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Force</source>
      <translation>Forzar</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_panel.cpp" />
      <source>Take the runner-up</source>
      <translation>Tomar la segunda opción</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>Number: ticks in which it ran</source>
      <translation>Número: ticks en que se ejecutó</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>Bar: succeeded, failed, running</source>
      <translation>Barra: éxito, fallo, en curso</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>Dashed: never ran</source>
      <translation>Discontinuo: nunca se ejecutó</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_picture.cpp" />
      <source>%1, tree %2, tick %3</source>
      <translation>%1, árbol %2, tick %3</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Open a map that can be run, or a recording, to see a tree.</source>
      <translation>Abre un mapa que se pueda ejecutar, o una grabación, para ver un árbol.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>This agent is not in this frame.</source>
      <translation>Este agente no está en este fotograma.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>This agent has no tree. Why and States show what else it decides by.</source>
      <translation>Este agente no tiene árbol. Por qué y Estados muestran con qué otra cosa decide.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>No node's result is available for this tick.</source>
      <translation>No hay resultados de nodos disponibles para este tick.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>It did not think in this tick. It last did at tick %1.</source>
      <translation>No pensó en este tick. La última vez fue en el tick %1.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Step %1 of %2: %3, %4</source>
      <translation>Paso %1 de %2: %3, %4</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Counting…</source>
      <translation>Contando…</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>writes</source>
      <translation>escribe</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>reads</source>
      <translation>lee</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>reads, writes</source>
      <translation>lee, escribe</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Nodes that read %1: %2. That write it: %3</source>
      <translation>Nodos que leen %1: %2. Que la escriben: %3</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>Click a node to ask why it is not running. Double-click to open or close it.
Right-click to hold it back or to force it.</source>
      <translation>Haz clic en un nodo para preguntar por qué no se ejecuta. Un doble clic lo abre o lo cierra.
Haz clic derecho para retenerlo o forzarlo.</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>ran in %L1 ticks, succeeded in %L2, failed in %L3</source>
      <translation>se ejecutó en %L1 ticks, tuvo éxito en %L2, falló en %L3</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>not ticked; a moment ago: %1</source>
      <translation>sin tick; hace un momento: %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree/tree_view.cpp" />
      <source>%1 (%2): %3</source>
      <translation>%1 (%2): %3</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/completions.cpp" />
      <source>A state</source>
      <translation>Un estado</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/completions.cpp" />
      <source>Parameter: %1</source>
      <translation>Parámetro: %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/completions.cpp" />
      <source>Seconds since the start of the run.</source>
      <translation>Segundos desde el inicio de la ejecución.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/completions.cpp" />
      <source>Rule: %1</source>
      <translation>Regla: %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/completions.cpp" />
      <source>A key of this file</source>
      <translation>Una clave de este archivo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>Enums and unknown controls</source>
      <translation>Enums y controles desconocidos</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>Enums</source>
      <translation>Enums</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>The names that your scripts use for numbers, one a line, such as CALM = 1.</source>
      <translation>Los nombres que tus scripts usan para números, uno por línea, como CALM = 1.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>What unknown controls and decorators act like</source>
      <translation>Cómo actúan los controles y decoradores desconocidos</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>Not known</source>
      <translation>Desconocido</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>Botscope knows all the controls and decorators of this file.</source>
      <translation>Botscope conoce todos los controles y decoradores de este archivo.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/declarations_dialog.cpp" />
      <source>Declare enums and controls</source>
      <translation>Declarar enums y controles</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>This file has no tree. Tree ▸ Add a tree starts one.</source>
      <translation>Este archivo no tiene ningún árbol. Crea uno con Árbol ▸ Añadir un árbol.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>This tree is empty. Drag a node here from the palette, or press Insert.</source>
      <translation>Este árbol está vacío. Arrastra aquí un nodo de la paleta, o presiona Insert.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>%1, tree %2</source>
      <translation>%1, árbol %2</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>As the top node</source>
      <translation>Como nodo raíz</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>Before %1</source>
      <translation>Antes de %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>After %1</source>
      <translation>Después de %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>Into %1</source>
      <translation>Dentro de %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>Around %1</source>
      <translation>Alrededor de %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>No room here</source>
      <translation>Aquí no cabe</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/editor_graph.cpp" />
      <source>%1 (a copy)</source>
      <translation>%1 (una copia)</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>Unnamed</source>
      <translation>Sin nombre</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>%1 (main)</source>
      <translation>%1 (principal)</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>%1, included from %2</source>
      <translation>%1, incluido desde %2</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>Problems of the tree file</source>
      <translation>Problemas del archivo de árbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/file_panels.cpp" />
      <source>The file's XML</source>
      <translation>El XML del archivo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Ports of the tree</source>
      <translation>Puertos del árbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Node type</source>
      <translation>Tipo de nodo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Control</source>
      <translation>Control</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Decorator</source>
      <translation>Decorador</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Subtree</source>
      <translation>Subárbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Direction</source>
      <translation>Dirección</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Type</source>
      <translation>Tipo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Default</source>
      <translation>Por defecto</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Description</source>
      <translation>Descripción</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Add a port</source>
      <translation>&amp;Añadir un puerto</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Remove the port</source>
      <translation>&amp;Quitar el puerto</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Kind</source>
      <translation>&amp;Clase</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>&amp;Description</source>
      <translation>&amp;Descripción</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Input</source>
      <translation>Entrada</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Output</source>
      <translation>Salida</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Both</source>
      <translation>Ambas</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/model_dialog.cpp" />
      <source>Describe %1</source>
      <translation>Describir %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Fail if</source>
      <translation>Fallar si</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Before it starts: if true, it fails without running.</source>
      <translation>Antes de empezar: si da true, falla sin ejecutarse.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Succeed if</source>
      <translation>Éxito si</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Before it starts: if true, it succeeds without running.</source>
      <translation>Antes de empezar: si da true, tiene éxito sin ejecutarse.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Skip if</source>
      <translation>Omitir si</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Before it starts: if true, it is passed over.</source>
      <translation>Antes de empezar: si da true, se omite.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Skip if, once switched on</source>
      <translation>Omitir si (al reactivarla)</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Kept while the branch is switched off.</source>
      <translation>Se conserva mientras la rama está desactivada.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Only while</source>
      <translation>Solo mientras</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>In every tick: once false, it is halted and passed over.</source>
      <translation>En cada tick: en cuanto da false, se detiene y se omite.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On success</source>
      <translation>Al tener éxito</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has succeeded.</source>
      <translation>Se ejecuta después de que el nodo tenga éxito.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On failure</source>
      <translation>Al fallar</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has failed.</source>
      <translation>Se ejecuta después de que el nodo falle.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On either</source>
      <translation>Al terminar</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has succeeded or failed.</source>
      <translation>Se ejecuta después de que el nodo tenga éxito o falle.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>On halt</source>
      <translation>Al detenerse</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Runs after it has been interrupted.</source>
      <translation>Se ejecuta después de que se interrumpa el nodo.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>output</source>
      <translation>salida</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>in and out</source>
      <translation>entrada y salida</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Explanations call it this</source>
      <translation>Así lo llaman las explicaciones</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>This file has no tree. Its node types are in the palette.</source>
      <translation>Este archivo no tiene ningún árbol. Sus tipos de nodo están en la paleta.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Its calls in this file are renamed with it.</source>
      <translation>Sus llamadas en este archivo se renombran con él.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Select a node to change its ports.

Drag a node from the palette into the tree, or press Insert, type its name and press Enter. Drag a node to move it, with Ctrl to copy it.</source>
      <translation>Selecciona un nodo para cambiar sus puertos.

Arrastra un nodo de la paleta al árbol, o presiona Insert, escribe su nombre y presiona Intro. Arrastra un nodo para moverlo, o con Ctrl para copiarlo.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Changes the node's type</source>
      <translation>Cambia el tipo del nodo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Subtree %1</source>
      <translation>Subárbol %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Change the type</source>
      <translation>Cambiar el tipo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Required</source>
      <translation>Obligatorio</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Rename the tree</source>
      <translation>Renombrar el árbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Type the name of another port</source>
      <translation>Escribe el nombre de otro puerto</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>A port's name starts with a letter, and has no spaces.</source>
      <translation>El nombre de un puerto empieza con una letra y no lleva espacios.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Share all keys with the caller</source>
      <translation>Compartir todas las claves con quien lo llama</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Add a condition or script</source>
      <translation>Añadir una condición o un script</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_form.cpp" />
      <source>Format 3 has no scripts.</source>
      <translation>El formato 3 no tiene scripts.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Most used</source>
      <translation>Más usados</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>State machines and utility</source>
      <translation>Máquinas de estados y utilidad</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Nodes of Nav2</source>
      <translation>Nodos de Nav2</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Subtrees</source>
      <translation>Subárboles</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Controls</source>
      <translation>Controles</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Decorators</source>
      <translation>Decoradores</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Built-in leaves</source>
      <translation>Hojas integradas</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Actions</source>
      <translation>Acciones</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Conditions</source>
      <translation>Condiciones</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>%1
Ports: %2</source>
      <translation>%1
Puertos: %2</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Add a node (Insert)</source>
      <translation>Añadir un nodo (Insert)</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Node types</source>
      <translation>Tipos de nodo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Put it into…</source>
      <translation>Meterlo en…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>No node type matches.</source>
      <translation>Ningún tipo de nodo coincide.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>Drag a type into the tree, or double-click it.</source>
      <translation>Arrastra un tipo al árbol, o haz doble clic en él.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>&amp;Add to the tree</source>
      <translation>&amp;Añadir al árbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>&amp;Put around the selected node</source>
      <translation>&amp;Poner alrededor del nodo seleccionado</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/node_palette.cpp" />
      <source>&amp;Edit its ports…</source>
      <translation>&amp;Editar sus puertos…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Copy as XML</source>
      <translation>&amp;Copiar como XML</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Delete, but &amp;keep its children</source>
      <translation>Eliminar, pero conservar sus &amp;hijos</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Switch %1 on</source>
      <translation>Activar %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Switch %1 off</source>
      <translation>Desactivar %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Switch the branch o&amp;ff</source>
      <translation>Desacti&amp;var la rama</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Extract a subtree</source>
      <translation>Extraer un subárbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Add a node…</source>
      <translation>&amp;Añadir un nodo…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;earlier</source>
      <translation>Mover a&amp;ntes</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;later</source>
      <translation>Mover &amp;después</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Put it into a new parent…</source>
      <translation>Meter en un &amp;padre nuevo…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>E&amp;xtract a subtree…</source>
      <translation>E&amp;xtraer un subárbol…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Go to the subtree</source>
      <translation>&amp;Ir al subárbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Back to the caller</source>
      <translation>V&amp;olver a la llamada</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Re&amp;name</source>
      <translation>&amp;Renombrar</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;out of its parent</source>
      <translation>&amp;Sacar de su padre</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Move &amp;into the node before</source>
      <translation>&amp;Meter en el nodo anterior</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Add a tree</source>
      <translation>Añadir un árbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Duplicate the tree</source>
      <translation>Duplicar el árbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Make %1 the main tree</source>
      <translation>Hacer de %1 el árbol principal</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Delete the tree %1</source>
      <translation>Eliminar el árbol %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Add a &amp;tree…</source>
      <translation>&amp;Añadir un árbol…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Make this the &amp;main tree</source>
      <translation>&amp;Hacer de este el árbol principal</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Po&amp;rts and parameters…</source>
      <translation>Pue&amp;rtos y parámetros…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>D&amp;uplicate this tree…</source>
      <translation>D&amp;uplicar este árbol…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Delete this tree</source>
      <translation>&amp;Eliminar este árbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>Ne&amp;w node type…</source>
      <translation>&amp;Nuevo tipo de nodo…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>&amp;Enums and unknown controls…</source>
      <translation>&amp;Enums y controles desconocidos…</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_actions.cpp" />
      <source>The new tree's name:</source>
      <translation>Nombre del nuevo árbol:</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_document.cpp" />
      <source>Untitled tree</source>
      <translation>Árbol sin título</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_document.cpp" />
      <source>%1-copy</source>
      <translation>%1-copia</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>This tree stands in an included file. Open that file to change it.</source>
      <translation>Este árbol está en un archivo incluido. Abre ese archivo para modificarlo.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>%1.</source>
      <translation>%1.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Change %1</source>
      <translation>Cambiar %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Nothing was added: %1.</source>
      <translation>No se añadió nada: %1.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Select a node, and a control or a decorator to put around it.</source>
      <translation>Selecciona un nodo, y un control o un decorador que poner a su alrededor.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Move %1</source>
      <translation>Mover %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>There is no room beside its parent.</source>
      <translation>No hay espacio junto a su padre.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>There is no node before it that has room for a child.</source>
      <translation>No hay ningún nodo anterior con espacio para un hijo.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Delete %1</source>
      <translation>Eliminar %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>Take %1 out</source>
      <translation>Quitar %1</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editing.cpp" />
      <source>its parent has room for only one of its children</source>
      <translation>su padre solo tiene espacio para uno de sus hijos</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Whose leaves, senses and rules the file is checked against</source>
      <translation>De quién son las hojas, percepciones y reglas con las que se comprueba el archivo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Another program</source>
      <translation>Otro programa</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Leaves of</source>
      <translation>Hojas de</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Open that file</source>
      <translation>Abrir ese archivo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>This tree is included from %1, and can be changed there.</source>
      <translation>Este árbol se incluye desde %1, y se puede modificar allí.</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>&amp;Find a node</source>
      <translation>&amp;Buscar un nodo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>Show the &amp;whole tree</source>
      <translation>Mostrar &amp;todo el árbol</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/tree_editor.cpp" />
      <source>The file's &amp;XML</source>
      <translation>&amp;XML del archivo</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/type_names.cpp" />
      <source>text</source>
      <comment>a type</comment>
      <translation>texto</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/type_names.cpp" />
      <source>number</source>
      <comment>a type</comment>
      <translation>número</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/type_names.cpp" />
      <source>whole number</source>
      <translation>número entero</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/type_names.cpp" />
      <source>true or false</source>
      <translation>verdadero o falso</translation>
    </message>
    <message>
      <location filename="../widgets/tree_editor/type_names.cpp" />
      <source>point</source>
      <comment>a type</comment>
      <translation>punto</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>Answers</source>
      <translation>Respuestas</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>In the run "%1": %2</source>
      <translation>En la ejecución "%1": %2</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>Going back…</source>
      <translation>Retrocediendo…</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>Right-click a death, a lost point or a match of a search, on the timeline or in its list, and choose "What would have prevented this?"</source>
      <translation>Haz clic derecho en una muerte, un punto perdido o una coincidencia de una búsqueda, en la cronología o en su lista, y elige "¿Qué lo habría evitado?"</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>This cannot be answered.</source>
      <translation>Esto no se puede responder.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>Click an answer to see its branch beside the original.</source>
      <translation>Haz clic en una respuesta para ver su rama junto a la original.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/avert_panel.cpp" />
      <source>Search longer</source>
      <translation>Buscar más tiempo</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Go to the first difference</source>
      <translation>Ir a la primera diferencia</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Make a change in What if, or open a recording there, to compare two runs.</source>
      <translation>Para comparar dos ejecuciones, haz un cambio en el panel ¿Y si…?, o abre allí una grabación.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Comparing…</source>
      <translation>Comparando…</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>The two worlds are alike up to tick %1. Play on to see more.</source>
      <translation>Los dos mundos son iguales hasta el tick %1. Sigue reproduciendo para ver más.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Up to tick %1, the two worlds are alike where both runs have ticks.</source>
      <translation>Hasta el tick %1, los dos mundos son iguales allí donde ambas ejecuciones tienen ticks.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>They first differ at tick %1. %2</source>
      <translation>Difieren por primera vez en el tick %1. %2</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>The agent decides differently from tick %1.</source>
      <translation>El agente decide de otra forma desde el tick %1.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>Cause: %1</source>
      <translation>Causa: %1</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/difference_panel.cpp" />
      <source>It has no decision at this tick.</source>
      <translation>No tiene decisión en este tick.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_commands.cpp" />
      <source>Compare with a recording…</source>
      <translation>Comparar con una grabación…</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_commands.cpp" />
      <source>&amp;Close the run on show</source>
      <translation>&amp;Cerrar la ejecución mostrada</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_commands.cpp" />
      <source>Close the &amp;other runs</source>
      <translation>Cerrar las &amp;demás ejecuciones</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_commands.cpp" />
      <source>Compare with</source>
      <translation>Comparar con</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_commands.cpp" />
      <source>Recordings (*.botrec)</source>
      <translation>Grabaciones (*.botrec)</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_list.cpp" />
      <source>Nothing</source>
      <translation>Nada</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_menu.cpp" />
      <source>Open r&amp;uns</source>
      <translation>Ejec&amp;uciones abiertas</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/run_menu.cpp" />
      <source>Runs (%1)</source>
      <translation>Ejecuciones (%1)</translation>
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
      <translation>Ejecutar</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Set</source>
      <translation>Fijar</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Stat</source>
      <translation>Atributo</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Runner-up</source>
      <translation>Segunda opción</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Change</source>
      <translation>Cambio</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Duration</source>
      <translation>Duración</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Node</source>
      <translation>Nodo</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Thing</source>
      <translation>Entidad</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Place…</source>
      <translation>Colocar…</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Move the agent…</source>
      <translation>Mover el agente…</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Go on</source>
      <translation>Seguir</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Makes a branch without a change, which can be played past the end of a recording.</source>
      <translation>Crea una rama sin cambios, que se puede reproducir más allá del final de una grabación.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>None in this game</source>
      <translation>Ninguna en este juego</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Open a map that can be run, or a recording.</source>
      <translation>Abre un mapa que se pueda ejecutar, o una grabación.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>This run comes from another program, so it cannot be continued here.</source>
      <translation>Esta ejecución viene de otro programa, así que no se puede continuar aquí.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>What if, after tick %1, for %2:</source>
      <translation>¿Y si…? Tras el tick %1, para %2:</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>The tree could not be opened.</source>
      <translation>No se pudo abrir el árbol.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Click where the agent should be. Esc cancels.</source>
      <translation>Haz clic donde deba estar el agente. Esc cancela.</translation>
    </message>
    <message>
      <location filename="../widgets/whatif/what_if_panel.cpp" />
      <source>Click where it should be. Esc cancels.</source>
      <translation>Haz clic donde deba estar. Esc cancela.</translation>
    </message>
  </context>
</TS>
