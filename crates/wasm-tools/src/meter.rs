//! Makes a wasm module count its own work, as Wasmtime's fuel does.
//!
//! Code can run for long only by looping, by calling or by a bulk instruction, so ticks are spent at just those places.
//! They come off a global, the fuel. When that falls below zero the module calls its import `refuel`, where the host
//! sets it again or throws.

use std::collections::HashSet;
use std::error::Error;

use walrus::ir::{
    BinaryOp, Binop, Call, Const, GlobalGet, GlobalSet, IfElse, Instr, InstrSeq, InstrSeqId, LocalGet, LocalTee, Value,
    Visitor, dfs_in_order,
};
use walrus::{
    ConstExpr, FunctionBuilder, FunctionId, GlobalId, ImportKind, LocalFunction, LocalId, Module, ModuleConfig, ValType,
};

/// A bulk copy or fill spends a tick for each 2⁵ bytes.
const BULK_SHIFT: i32 = 5;
/// A turn of a loop spends one more tick for this many instructions in it. A huge loop is an interpreter, such as
/// SQLite's: V8 first compiles it to slow code, and cannot swap that for better while it runs.
const LOOP_INSTRUCTIONS_PER_TICK: usize = 2000;

#[derive(Clone, Copy)]
struct Meter {
    fuel: GlobalId,
    refuel: FunctionId,
    /// Holds the length of a bulk instruction while it is charged.
    length: LocalId,
}

pub fn add_to_file(input: &str, output: &str) -> Result<(), Box<dyn Error>> {
    let mut module = ModuleConfig::new().generate_producers_section(false).parse_file(input)?;
    let import = module.imports.iter().find(|import| import.name.starts_with("__wbg_refuel"));
    let Some(&ImportKind::Function(host_refuel)) = import.map(|import| &import.kind) else {
        return Err("the module does not import refuel".into());
    };
    // Full, so that an instance starts without its host.
    let fuel = module.globals.add_local(ValType::I32, true, false, ConstExpr::Value(Value::I32(i32::MAX)));
    // A call of a function of the module's own compiles to less machine code than one of an import.
    let mut wrapper = FunctionBuilder::new(&mut module.types, &[], &[]);
    wrapper.func_body().call(host_refuel);
    let refuel = wrapper.finish(Vec::new(), &mut module.funcs);

    let meter = Meter { fuel, refuel, length: module.locals.add(ValType::I32) };
    for (_, function) in module.funcs.iter_local_mut().filter(|(id, _)| *id != refuel) {
        meter.add_to(function);
    }
    export_accessors(&mut module, fuel);
    Ok(module.emit_wasm_file(output)?)
}

/// Exports `getFuel` and `setFuel`. JavaScriptCore would reach an exported global through a pointer, at every tick.
fn export_accessors(module: &mut Module, fuel: GlobalId) {
    let mut getter = FunctionBuilder::new(&mut module.types, &[], &[ValType::I32]);
    getter.func_body().global_get(fuel);
    module.exports.add("getFuel", getter.finish(Vec::new(), &mut module.funcs));

    let ticks = module.locals.add(ValType::I32);
    let mut setter = FunctionBuilder::new(&mut module.types, &[ValType::I32], &[]);
    setter.func_body().local_get(ticks).global_set(fuel);
    module.exports.add("setFuel", setter.finish(vec![ticks], &mut module.funcs));
}

/// The places in one function where ticks are spent.
#[derive(Default)]
struct Sites {
    sequences: Vec<InstrSeqId>,
    /// Each with the instructions in it, those of inner blocks included.
    loops: Vec<(InstrSeqId, usize)>,
    loop_bodies: HashSet<InstrSeqId>,
    has_call: bool,
    /// The instructions so far.
    instructions: usize,
    /// That count at the start of each open sequence.
    starts: Vec<usize>,
}

impl<'i> Visitor<'i> for Sites {
    fn start_instr_seq(&mut self, sequence: &'i InstrSeq) {
        self.sequences.push(sequence.id());
        self.starts.push(self.instructions);
        self.instructions += sequence.instrs.len();
        for (instruction, _) in &sequence.instrs {
            match instruction {
                Instr::Loop(it) => _ = self.loop_bodies.insert(it.seq),
                Instr::Call(_) | Instr::CallIndirect(_) | Instr::ReturnCall(_) | Instr::ReturnCallIndirect(_) => {
                    self.has_call = true;
                }
                _ => {}
            }
        }
    }

    fn end_instr_seq(&mut self, sequence: &'i InstrSeq) {
        let start = self.starts.pop().unwrap_or_default();
        if self.loop_bodies.contains(&sequence.id()) {
            self.loops.push((sequence.id(), self.instructions - start));
        }
    }
}

impl Meter {
    fn add_to(self, function: &mut LocalFunction) {
        let mut sites = Sites::default();
        dfs_in_order(&mut sites, function, function.entry_block());
        for sequence in sites.sequences {
            self.charge_bulk_instructions(function, sequence);
        }
        for (body, instructions) in sites.loops {
            self.charge_on_entry(function, body, 1 + (instructions / LOOP_INSTRUCTIONS_PER_TICK) as i32);
        }
        // A function that neither loops nor calls is short, and its caller has paid.
        if sites.has_call {
            self.charge_on_entry(function, function.entry_block(), 1);
        }
    }

    fn charge_on_entry(self, function: &mut LocalFunction, sequence: InstrSeqId, ticks: i32) {
        let charge = self.spend(function, vec![constant(ticks)]);
        function.block_mut(sequence).instrs.splice(0..0, charge.into_iter().map(|it| (it, Default::default())));
    }

    fn charge_bulk_instructions(self, function: &mut LocalFunction, sequence: InstrSeqId) {
        let mut charged = Vec::new();
        for (instruction, location) in std::mem::take(&mut function.block_mut(sequence).instrs) {
            // The length is the last operand. A constant one is that of a value that is moved, and short.
            let has_constant_length =
                matches!(charged.last(), Some((Instr::Const(Const { value: Value::I32(..1024) }), _)));
            if matches!(instruction, Instr::MemoryCopy(_) | Instr::MemoryFill(_)) && !has_constant_length {
                let length = LocalGet { local: self.length }.into();
                let charge = self.spend(function, vec![length, constant(BULK_SHIFT), binary(BinaryOp::I32ShrU)]);
                charged.push((LocalTee { local: self.length }.into(), location));
                charged.extend(charge.into_iter().map(|it| (it, location)));
            }
            charged.push((instruction, location));
        }
        function.block_mut(sequence).instrs = charged;
    }

    /// `fuel -= amount; if (fuel < 0) refuel()`.
    fn spend(self, function: &mut LocalFunction, amount: Vec<Instr>) -> Vec<Instr> {
        let builder = function.builder_mut();
        let consequent = builder.dangling_instr_seq(None).instr(Call { func: self.refuel }).id();
        let alternative = builder.dangling_instr_seq(None).id();
        let fuel = || Instr::from(GlobalGet { global: self.fuel });
        let subtract = [binary(BinaryOp::I32Sub), GlobalSet { global: self.fuel }.into()];
        let test = [fuel(), constant(0), binary(BinaryOp::I32LtS), IfElse { consequent, alternative }.into()];
        [fuel()].into_iter().chain(amount).chain(subtract).chain(test).collect()
    }
}

fn constant(value: i32) -> Instr {
    Const { value: Value::I32(value) }.into()
}

fn binary(op: BinaryOp) -> Instr {
    Binop { op }.into()
}
