// The teams of workgroup.wgsl, on a device without subgroups.

struct Group {
    @builtin(workgroup_id) id: vec3u,
}

struct Place {
    @builtin(local_invocation_index) index: u32,
}

fn join_team(group: Group, place: Place) -> u32 {
    team_size = 1;
    team = place.index;
    thread = place.index;
    return THREADS;
}

fn total_in_team(value: Number) -> Number {
    return value;
}

fn sum_before_in_team(value: Number) -> Number {
    return Number();
}
