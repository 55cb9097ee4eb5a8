<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-botscope-map">
    <comment>Botscope map</comment>
    <sub-class-of type="application/json"/>
    <icon name="botscope"/>
    <glob pattern="*.botmap"/>
  </mime-type>
  <mime-type type="application/x-botscope-recording">
    <comment>Botscope recording</comment>
    <icon name="botscope"/>
    <glob pattern="*.botrec"/>
  </mime-type>
  <mime-type type="application/x-btlog">
    <comment>BehaviorTree.CPP log</comment>
    <glob pattern="*.btlog"/>
    <magic><match type="string" offset="0" value="BTCPP4-FileLogger2"/></magic>
  </mime-type>
</mime-info>
