<?xml version="1.0" encoding="UTF-8"?>
<!-- The baseline: it walks to the checkpoints and eats what it stumbles on. -->
<root BTCPP_format="4" main_tree_to_execute="Wanderer">
  <BehaviorTree ID="Wanderer">
    <ReactiveFallback name="Wander">
      <Use name="Eat" item="food"/>
      <Fallback name="Throw away the rest">
        <Remove name="Remove garbage" item="garbage"/>
        <Remove name="Remove medkit" item="medkit"/>
        <Remove name="Remove pistol" item="pistol"/>
      </Fallback>
      <Sequence name="Stumble on an item">
        <ScriptCondition name="Item within reach" code="item_distance &lt;= grab_range"/>
        <PickUp name="Pick up"/>
      </Sequence>
      <MoveTo name="Go to checkpoint" target="{checkpoint}" within="0.5"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
