// <html data-settled> says that the page is doing nothing that its owner must wait for.

let tasks = 0;

const show = () => document.documentElement.toggleAttribute("data-settled", tasks === 0);

/** @template T @param {Promise<T>} task */
export function busyWith(task) {
  tasks += 1;
  show();
  // Whatever follows on from a task starts before the timer fires.
  return task.finally(() => setTimeout(() => ((tasks -= 1), show())));
}

show();
