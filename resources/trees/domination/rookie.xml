<?xml version="1.0" encoding="UTF-8"?>
<!-- The badly written opponent: it never finds a path, never changes its point, and waits long before it fires. -->
<root BTCPP_format="4" main_tree_to_execute="Rookie">
  <BehaviorTree ID="Rookie">
    <ReactiveFallback name="Muddle through">
      <ReactiveSequence name="Resupply">
        <ScriptCondition name="Out of ammunition" code="ammo == 0"/>
        <Sequence name="Find a depot">
          <Nearest name="Nearest resupply" what="resupply" found="{depot}"/>
          <WalkBySight name="Walk to resupply" target="{depot}" within="0.4"/>
        </Sequence>
      </ReactiveSequence>
      <ReactiveSequence name="Engage">
        <ScriptCondition name="Enemy in range" code="enemy_distance &lt;= engage_range"/>
        <Aim name="Aim" accuracy="{rookie_accuracy}"/>
        <Fire name="Fire"/>
      </ReactiveSequence>
      <Sequence name="Hold my point">
        <Nearest name="My point" what="point" from="{spawn}" rank="{index}" among="{rookie_points}" found="{point}"/>
        <WalkBySight name="Walk to point" target="{point}" within="1.5"/>
        <Sleep name="Stand on it" msec="1000"/>
      </Sequence>
    </ReactiveFallback>
  </BehaviorTree>
</root>
