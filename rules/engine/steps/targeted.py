from rules.content.schema.fields import Expression
from rules.content.schema.script import Step
from rules.engine.step_context import StepContext


class ForFigures(Step):
    """A step that acts on several figures, one at a time, each as `it` and with its own dice."""

    def apply_to(self, context: StepContext, figure: str) -> None:
        raise NotImplementedError

    def apply_to_each(self, context: StepContext, field: str, expression: Expression) -> None:
        figures = context.evaluate_figures(field, expression)
        if len(figures) == 1:
            context.it = figures[0]
            self.apply_to(context, figures[0])
            return
        single_step = self.model_copy(update={field: "it", "condition": None})
        for figure in figures:
            context.queue_block((single_step,), it=figure)
