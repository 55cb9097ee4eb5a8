<?xml version="1.0" encoding="UTF-8"?>
<!-- The classic tree with one fault planted in it. docs/tutorial.md shows how to find it. -->
<root BTCPP_format="4" main_tree_to_execute="Tutorial">
  <BehaviorTree ID="Tutorial">
    <ReactiveFallback name="Survive">
      <Fallback name="Housekeeping">
        <Sequence name="Remove garbage">
          <ScriptCondition name="Has garbage" code="garbage &gt; 0"/>
          <Remove name="Remove garbage" item="garbage"/>
        </Sequence>
        <Sequence name="Remove empty pistol">
          <ScriptCondition name="Has an empty pistol" code="empty_pistols &gt; 0"/>
          <Remove name="Remove empty pistol" item="empty_pistol"/>
        </Sequence>
        <Sequence name="Eat">
          <ScriptCondition name="Hungry" code="food &gt; 0 &amp;&amp; energy &lt; 0"/>
          <Use name="Eat food" item="food"/>
        </Sequence>
        <Sequence name="Heal">
          <ScriptCondition name="No medkit is wasted" code="medkits &gt; 0 &amp;&amp; health &lt;= max_health - medkit_value"/>
          <Use name="Heal" item="medkit"/>
        </Sequence>
        <!-- After eating and healing, so that nothing is dropped that could be used now. -->
        <Sequence name="Drop surplus">
          <ScriptCondition name="Full, with a surplus" code="free_slots == 0 &amp;&amp; surplus &gt; 0"/>
          <Drop name="Drop surplus" item="surplus"/>
        </Sequence>
      </Fallback>
      <ReactiveSequence name="Shoot">
        <ScriptCondition name="Enemy in view" code="enemy_distance &lt;= sight_range"/>
        <ScriptCondition name="Armed" code="ammo &gt; 0"/>
        <Face name="Aim" target="{enemy}" tolerance="{fire_tolerance}"/>
        <Fire name="Shoot"/>
      </ReactiveSequence>
      <!-- Not reactive: the dodge goes on when the turn takes the enemy out of view. -->
      <Sequence name="Evade">
        <ScriptCondition name="Enemy in view" code="enemy_distance &lt;= sight_range"/>
        <Evade name="Evade" threat="{enemy}" fraction="0.25"/>
      </Sequence>
      <ReactiveSequence name="Emergency search">
        <ScriptCondition name="Critical"
                         code="health &lt;= critical_health &amp;&amp; medkits == 0 || energy &lt;= critical_energy &amp;&amp; food == 0"/>
        <ReactiveFallback name="Find help">
          <Sequence name="Get a remembered item">
            <Fallback name="Choose one">
              <Sequence name="A medkit">
                <ScriptCondition name="Health is critical" code="health &lt;= critical_health &amp;&amp; medkits == 0"/>
                <Nearest name="Remembers a medkit" what="medkit" found="{help}"/>
              </Sequence>
              <Sequence name="Food">
                <ScriptCondition name="Energy is critical" code="energy &lt;= critical_energy &amp;&amp; food == 0"/>
                <Nearest name="Remembers food" what="food" found="{help}"/>
              </Sequence>
              <Nearest name="Has seen an unknown item" what="item" found="{help}"/>
            </Fallback>
            <ScriptCondition name="Has room" code="free_slots &gt; 0"/>
            <MoveTo name="Go to item" target="{help}" within="{grab_range}"/>
            <PickUp name="Pick up" target="{help}"/>
          </Sequence>
          <SearchHouse name="Search the nearest house"/>
          <Explore name="Explore"/>
        </ReactiveFallback>
      </ReactiveSequence>
      <Sequence name="Take item">
        <ScriptCondition name="Item in view" code="item_distance &lt;= sight_range"/>
        <SubTree ID="Fetch" name="Item" kind="item_in_view"/>
      </Sequence>
      <Sequence name="Search house">
        <ScriptCondition name="House nearby" code="house_distance &lt;= sight_range"/>
        <SearchHouse name="Search house"/>
      </Sequence>
      <Fallback name="Fetch what is needed">
        <Sequence name="Fetch food">
          <ScriptCondition name="Needs food" code="food &lt; food_wanted"/>
          <SubTree ID="Fetch" name="Food" kind="food"/>
        </Sequence>
        <Sequence name="Fetch a medkit">
          <ScriptCondition name="Needs a medkit" code="medkits &lt; medkits_wanted"/>
          <SubTree ID="Fetch" name="Medkit" kind="medkit"/>
        </Sequence>
        <Sequence name="Fetch a pistol">
          <ScriptCondition name="Needs a pistol" code="pistols &lt; pistols_wanted"/>
          <SubTree ID="Fetch" name="Pistol" kind="pistol"/>
        </Sequence>
      </Fallback>
      <MoveTo name="Go to checkpoint" target="{checkpoint}" within="0.5"/>
    </ReactiveFallback>
  </BehaviorTree>

  <BehaviorTree ID="Fetch">
    <Sequence name="Fetch">
      <Nearest name="Knows of one" what="{kind}" found="{place}"/>
      <ScriptCondition name="Has room" code="free_slots &gt; 0"/>
      <MoveTo name="Go to item" target="{place}" within="{grab_range}"/>
      <PickUp name="Pick up" target="{place}"/>
    </Sequence>
  </BehaviorTree>
</root>
